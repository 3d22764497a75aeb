<?php
/** Signs the site's users in to a leaderboard, with a token that is never part of a page. */

namespace TileArcade;

defined( 'ABSPATH' ) || exit;

const TOKEN_ACTION = 'tile_arcade_token';

add_action( 'wp_ajax_' . TOKEN_ACTION, __NAMESPACE__ . '\send_token' );
add_action( 'wp_ajax_nopriv_' . TOKEN_ACTION, __NAMESPACE__ . '\send_token' );

function base64url( string $bytes ): string {
	return rtrim( strtr( base64_encode( $bytes ), '+/', '-_' ), '=' );
}

function token_for( \WP_User $user, string $secret ): string {
	$claims = array(
		'sub'  => (string) $user->ID,
		'name' => decode( $user->display_name ),
		'exp'  => time() + HOUR_IN_SECONDS,
	);
	$signed = base64url( '{"alg":"HS256","typ":"JWT"}' ) . '.' . base64url( wp_json_encode( $claims ) );
	return "$signed." . base64url( hash_hmac( 'sha256', $signed, $secret, true ) );
}

/** Page caches leave admin-ajax.php alone, and WordPress lets no other site read its answers. */
function send_token(): void {
	// WordPress sends these headers again as it ends, and older versions leave no-store out.
	add_filter( 'nocache_headers', fn( $headers ) => array( 'Cache-Control' => 'no-store, private' ) + $headers );
	nocache_headers();
	$secret = user_secret();
	wp_send_json( array( 'token' => $secret && is_user_logged_in() ? token_for( wp_get_current_user(), $secret ) : null ) );
}

function is_on_own_domain( string $address ): bool {
	$domain = preg_quote( preg_replace( '/^www\./', '', wp_parse_url( home_url(), PHP_URL_HOST ) ), '~' );
	return (bool) preg_match( "~^(/\w|https?://([a-z0-9-]+\.)*$domain(:\d+)?/)~i", trim( $address ) );
}

/** A pattern or a widget is shown with a post, though someone else may have written it. */
function is_written_by_editor( string $address ): bool {
	$post  = get_post();
	$whole = '~' . preg_quote( trim( $address ), '~' ) . '(?=[\s"\'\]])~';
	return $post && user_can( $post->post_author, 'edit_others_posts' ) && preg_match( $whole, $post->post_content );
}

/** Whoever gets a token can play as that reader, so an Author can't have it sent to just any server. */
function signs_in_to( string $address ): bool {
	return user_secret() && ( is_on_own_domain( $address ) || is_written_by_editor( $address ) );
}

/** The same for every reader, so that a cache may keep the page. */
function token_address(): string {
	return admin_url( 'admin-ajax.php?action=' . TOKEN_ACTION, 'relative' );
}

function sign_in_link(): string {
	$address = wp_login_url( get_permalink() ?: home_url() );
	return sprintf( '<a slot="sign-in" href="%s">%s</a>', esc_url( $address ), esc_html__( 'Log in', 'tile-arcade' ) );
}
