<?php
/** The allow-list: finds a game and its settings in the catalogue, however they were spelled. */

namespace TileArcade;

defined( 'ABSPATH' ) || exit;

function catalogue(): array {
	static $catalogue;
	return $catalogue ??= wp_json_file_decode( dirname( PLUGIN_FILE ) . '/catalogue.json', array( 'associative' => true ) );
}

/** Editors, and the filter on an Author's post, store some characters as entities. */
function decode( string $text ): string {
	return html_entity_decode( $text, ENT_QUOTES | ENT_HTML5, 'UTF-8' );
}

/** Trimmed, with full-width characters and special spaces made plain. */
function plain( string $text ): string {
	static $table = array();
	if ( ! $table ) {
		foreach ( range( 0x21, 0x7E ) as $code ) {
			$table[ decode( '&#' . ( $code + 0xFEE0 ) . ';' ) ] = chr( $code );
		}
		$table["\u{A0}"] = $table["\u{3000}"] = ' ';
	}
	return trim( strtr( $text, $table ) );
}

/** What is left of a name without its letter case, spaces, quotes and separators. */
function key_of( string $name ): string {
	return preg_replace( '/[^a-z0-9]/', '', strtolower( plain( $name ) ) );
}

function is_off( string $value ): bool {
	return in_array( key_of( $value ), array( 'off', 'false' ), true );
}

/** The first of the catalogue's games or settings that answers to a name. */
function find_by_name( array $entries, string $name ): ?array {
	$key = key_of( $name );
	foreach ( $entries as $entry ) {
		if ( in_array( $key, $entry['keys'], true ) ) {
			return $entry;
		}
	}
	return null;
}

function find_game( string $name ): ?array {
	return find_by_name( array( ...catalogue()['games'], catalogue()['hub'] ), $name );
}

/** The game's setting of that name, be it listed or one of a family such as `tile-<value>`. */
function find_setting( array $game, string $typed ): ?array {
	$listed = find_by_name( $game['settings'], $typed );
	if ( $listed ) {
		return $listed;
	}
	$name = preg_replace( '/[\s_-]+/', '-', strtolower( plain( $typed ) ) );
	foreach ( $game['families'] as $family ) {
		if ( preg_match( "/^{$family['prefix']}([a-z0-9-]{1,30})$/D", $name, $match ) ) {
			return array(
				'name'     => $name,
				'kind'     => 'colour',
				'property' => $family['property'] . $match[1],
			);
		}
	}
	return null;
}

/** A style's value as CSS, or null if it is not safe. */
function style_value( string $kind, string $typed ): ?string {
	[ 'patterns' => $patterns, 'longest' => $longest ] = catalogue()['safeStyle'];

	$value = preg_replace( '/ *;$/', '', str_replace( array( '“', '”', '„', '‘', '’' ), '"', plain( $typed ) ) );
	if ( mb_strlen( $value ) > $longest || ! preg_match( "~{$patterns[$kind]}~iuD", $value ) ) {
		return null;
	}
	if ( 'colour' === $kind && preg_match( '/^[\da-f]{3,8}$/i', $value ) ) {
		return "#$value";
	}
	return 'length' === $kind && preg_match( '/^[\d.]+$/', $value ) ? "{$value}px" : $value;
}

/** Gives the values by setting name, the styles by custom property, and complaints about the rest. */
function read_settings( array $game, array $given ): array {
	$attributes = array();
	$styles     = array();
	$problems   = array();
	foreach ( $given as $name => $value ) {
		$value   = decode( $value );
		$setting = find_setting( $game, decode( $name ) );
		if ( ! $setting ) {
			/* translators: 1: a game, 2: the name that the writer typed. */
			$problems[] = sprintf( __( '%1$s has no setting "%2$s".', 'tile-arcade' ), $game['tag'], mb_substr( $name, 0, 60 ) );
		} elseif ( isset( $setting['property'] ) ) {
			$css = style_value( $setting['kind'], $value );
			if ( null !== $css ) {
				$styles[ $setting['property'] ] = $css;
			} elseif ( '' !== trim( $value ) ) {
				/* translators: 1: a setting, 2: its value, 3: colour, length or font. */
				$problems[] = sprintf( __( '%1$s="%2$s" is not a plain CSS %3$s.', 'tile-arcade' ), $setting['name'], mb_substr( $value, 0, 60 ), $setting['kind'] );
			}
		} elseif ( isset( $setting['offIsAbsent'] ) && is_off( $value ) ) {
			unset( $attributes[ $setting['name'] ] );
		} elseif ( isset( $setting['accepts'] ) && ! preg_match( "~{$setting['accepts']['pattern']}~iuD", plain( $value ) ) ) {
			/* translators: 1: a setting, 2: its value, 3: what it takes. */
			$problems[] = sprintf( __( '%1$s="%2$s" can\'t be used: it takes %3$s.', 'tile-arcade' ), $setting['name'], mb_substr( $value, 0, 60 ), $setting['accepts']['words'] );
		} else {
			$attributes[ $setting['name'] ] = $value;
		}
	}
	foreach ( $game['settings'] as $setting ) {
		if ( isset( $setting['needs'], $attributes[ $setting['name'] ] ) && ! isset( $attributes[ $setting['needs'] ] ) ) {
			/* translators: 1: a setting, 2: a switch. */
			$problems[] = sprintf( __( '%1$s needs %2$s to be on.', 'tile-arcade' ), $setting['name'], $setting['needs'] );
			unset( $attributes[ $setting['name'] ] );
		} elseif ( isset( $setting['clash'], $attributes[ $setting['name'] ], $attributes[ $setting['clash']['setting'] ] ) ) {
			/* translators: 1: a setting, 2: a switch, 3: a sentence of advice. */
			$problems[] = sprintf( __( '%1$s does nothing while %2$s is on. %3$s', 'tile-arcade' ), $setting['name'], $setting['clash']['setting'], $setting['clash']['advice'] );
			unset( $attributes[ $setting['name'] ] );
		}
	}
	return array( $attributes, $styles, $problems );
}
