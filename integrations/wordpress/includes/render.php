<?php
/** Writes the markup for the shortcode and the block. */

namespace TileArcade;

defined( 'ABSPATH' ) || exit;

/** `$wrapper` holds the attributes of the box around the game, already escaped. */
function render( string $name, array $settings, string $wrapper ): string {
	$game = find_game( decode( $name ) );
	if ( ! $game ) {
		return notice( unknown_game( decode( $name ) ) );
	}
	if ( is_feed() ) {
		return feed_link( $game );
	}

	[ $attributes, $styles, $problems ] = read_settings( $game, $settings );

	$extras = array_filter( catalogue()['extras'], fn( $extra ) => isset( $attributes[ $extra['setting'] ] ) );
	enqueue_styles();
	enqueue_language( trim( $attributes['lang'] ?? '' ) ?: get_bloginfo( 'language' ) );
	$inside = isset( $game['puzzles'] ) ? array( $game['daily'], ...puzzles_in( $game, $attributes ) ) : array();
	foreach ( array( ...$extras, $game, ...$inside ) as $element ) {
		enqueue_script( "{$element['tag']}.js" );
	}
	// Readers can do nothing about a mistyped setting.
	$notice = $problems && current_user_can( 'edit_posts' ) ? notice( implode( ' ', $problems ) ) : '';
	return "<div $wrapper>$notice" . arrange( $game, $extras, $attributes, $styles ) . '</div>';
}

/** The game within the extras that wrap it, and then the others. */
function arrange( array $game, array $extras, array $attributes, array $styles ): string {
	$html  = isset( $game['puzzles'] ) ? hub_element( $game, $attributes, $styles ) : game_element( $game, $attributes, $styles );
	$below = '';
	foreach ( $extras as $extra ) {
		$copied = copied( $extra, $attributes );
		if ( 'game-leaderboard' === $extra['tag'] && signs_in_to( $copied['src'] ) ) {
			$copied['token-src'] = token_address();
			$html               .= sign_in_link();
		}
		if ( $extra['wraps'] ) {
			$html = element( $extra['tag'], $copied, $styles + $extra['styles'], $html );
		} else {
			$below .= element( $extra['tag'], $copied, $styles + $extra['styles'] );
		}
	}
	return $html . $below;
}

function game_element( array $game, array $attributes, array $styles ): string {
	$not_its_own = array_column( $game['settings'], 'extra', 'name' );
	return element( $game['tag'], array_diff_key( $attributes, $not_its_own ), $styles );
}

/** The games of a hub that are not switched off. */
function puzzles_in( array $hub, array $attributes ): array {
	return array_filter( $hub['puzzles'], fn( $game ) => ! is_off( $attributes[ $game['tag'] ] ?? '' ) );
}

/** Each puzzle is a game in a daily, and inherits the hub's styles. */
function hub_element( array $hub, array $attributes, array $styles ): string {
	$content = '';
	foreach ( puzzles_in( $hub, $attributes ) as $game ) {
		$html     = element( $game['tag'], copied( $game, $attributes ), array() );
		$content .= element( $hub['daily']['tag'], copied( $hub['daily'], $attributes ), array(), $html );
	}
	return element( $hub['tag'], copied( $hub, $attributes ), $styles, $content );
}

/** The attributes that an element copies from the settings. */
function copied( array $target, array $attributes ): array {
	$copied = array();
	foreach ( array_intersect_key( $attributes, $target['attributes'] ) as $name => $value ) {
		$copied[ $target['attributes'][ $name ] ] = $value;
	}
	return $copied;
}

function element( string $tag, array $attributes, array $styles, string $content = '' ): string {
	if ( $styles ) {
		$attributes['style'] = implode( ';', array_map( fn( $property, $value ) => "$property:$value", array_keys( $styles ), $styles ) );
	}
	$html = '';
	foreach ( $attributes as $attribute => $value ) {
		$html .= " $attribute=\"" . escape( $value ) . '"';
	}
	return "<$tag$html>$content</$tag>";
}

/**
 * Unlike esc_attr(), this keeps a typed "&amp;" as it is. It also hides brackets and line ends from
 * the filters that run later, which would take them for shortcodes and paragraphs.
 */
function escape( string $text ): string {
	$hidden = array(
		'['  => '&#091;',
		']'  => '&#093;',
		"\n" => '&#10;',
	);
	return strtr( htmlspecialchars( $text, ENT_QUOTES | ENT_SUBSTITUTE, 'UTF-8' ), $hidden );
}

function notice( string $message ): string {
	return '<p class="tile-arcade-notice">Tile Arcade: ' . escape( $message ) . '</p>';
}

function unknown_game( string $name ): string {
	$fault = '' === trim( $name )
		? __( 'No game is named.', 'tile-arcade' )
		/* translators: %s: the name that the writer typed. */
		: sprintf( __( 'There is no game "%s".', 'tile-arcade' ), mb_substr( $name, 0, 60 ) );
	$known = implode( ', ', array_column( catalogue()['games'], 'tag' ) );
	/* translators: %s: a list of games. */
	return "$fault " . sprintf( __( 'The games are %s.', 'tile-arcade' ), $known );
}

/** Feed readers run no scripts. */
function feed_link( array $game ): string {
	/* translators: %s: a game. */
	$text = sprintf( __( 'Play %s on the site', 'tile-arcade' ), $game['title'] );
	return sprintf( '<p><a href="%s">%s</a></p>', esc_url( get_permalink() ?: home_url() ), esc_html( $text ) );
}
