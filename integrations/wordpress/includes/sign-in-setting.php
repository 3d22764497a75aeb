<?php
/** The plugin's one setting: the secret that it shares with a leaderboard's server. */

namespace TileArcade;

defined( 'ABSPATH' ) || exit;

const SECRET_OPTION   = 'tile_arcade_user_secret';
const SHORTEST_SECRET = 32;

add_action( 'admin_init', __NAMESPACE__ . '\register_secret' );
add_action( 'admin_menu', __NAMESPACE__ . '\add_settings_page' );

function user_secret(): string {
	return (string) get_option( SECRET_OPTION, '' );
}

function register_secret(): void {
	register_setting( 'tile-arcade', SECRET_OPTION, array( 'sanitize_callback' => __NAMESPACE__ . '\read_secret' ) );
	add_settings_section( 'sign-in', __( 'Sign-in for leaderboards', 'tile-arcade' ), '__return_null', 'tile-arcade' );
	add_settings_field( SECRET_OPTION, __( 'Shared secret', 'tile-arcade' ), __NAMESPACE__ . '\print_secret_field', 'tile-arcade', 'sign-in', array( 'label_for' => SECRET_OPTION ) );
}

/** A secret that is too short is refused, and the one before it stays. */
function read_secret( $typed ): string {
	$secret = is_string( $typed ) ? trim( $typed ) : '';
	if ( '' === $secret || strlen( $secret ) >= SHORTEST_SECRET ) {
		return $secret;
	}
	/* translators: %d: a number of characters. */
	$message = sprintf( __( 'The shared secret was not saved: it needs at least %d characters.', 'tile-arcade' ), SHORTEST_SECRET );
	add_settings_error( SECRET_OPTION, 'too-short', $message );
	return user_secret();
}

function print_secret_field(): void {
	printf(
		'<input id="%1$s" name="%1$s" value="%2$s" class="large-text code" type="text" autocomplete="off" spellcheck="false"><p class="description">%3$s</p>',
		SECRET_OPTION,
		escape( user_secret() ),
		esc_html__( 'Paste the USER_SECRET of your leaderboard server. Readers who are logged in are then ranked under their display name. Leave it empty, and everyone plays as a guest.', 'tile-arcade' )
	);
}

function add_settings_page(): void {
	add_options_page( 'Tile Arcade', 'Tile Arcade', 'manage_options', 'tile-arcade', __NAMESPACE__ . '\print_settings_page' );
}

function print_settings_page(): void {
	echo '<div class="wrap"><h1>Tile Arcade</h1><form method="post" action="options.php">';
	settings_fields( 'tile-arcade' );
	do_settings_sections( 'tile-arcade' );
	submit_button();
	echo '</form></div>';
}
