<?php
/** Loads the plugin's scripts and its stylesheet, each only where it is needed. */

namespace TileArcade;

defined( 'ABSPATH' ) || exit;

/** The address changes with the file, so that no cache outlives an update. */
function asset_url( string $name ): string {
	$changed = filemtime( plugin_dir_path( PLUGIN_FILE ) . "assets/$name" );
	return add_query_arg( 'ver', $changed, plugins_url( "assets/$name", PLUGIN_FILE ) );
}

/** Optimisers minify every script that is not named .min.js, and their minifiers break the games' templates. */
function script_url( string $file ): string {
	return asset_url( preg_replace( '/\.js$/', '.min.js', $file ) );
}

/** Centres each game. A game draws its own focus ring, and themes would add one at every click. */
const INLINE_STYLE = '
.wp-block-tile-arcade-game > * { margin-inline: auto; justify-content: center }
.wp-block-tile-arcade-game game-hub > *, .wp-block-tile-arcade-game game-hub::part(frame) { margin-inline: auto }
.wp-block-tile-arcade-game :focus:not(a) { outline: none }';

/** The stylesheet holds each game's place until its script arrives. */
function enqueue_styles(): void {
	if ( wp_register_style( 'tile-arcade', asset_url( 'tile-arcade.css' ), array(), null ) ) {
		wp_add_inline_style( 'tile-arcade', INLINE_STYLE );
	}
	wp_enqueue_style( 'tile-arcade' );
}

/** A classic theme prints its head before it renders the post. */
function enqueue_styles_early(): void {
	$content = is_singular() ? get_post_field( 'post_content', get_queried_object_id(), 'raw' ) : '';
	if ( has_block( 'tile-arcade/game', $content ) || preg_match( '/(?<!\[)\[tile[-_]arcade\b/i', $content ) ) {
		enqueue_styles();
	}
}

/** The handle of game-2048.js is `tile-arcade-game-2048`, and that of lang/de.js `tile-arcade-lang-de`. */
function enqueue_script( string $file ): void {
	$handle = 'tile-arcade-' . strtr( substr( $file, 0, -strlen( '.js' ) ), '/', '-' );
	wp_enqueue_script( $handle, script_url( $file ), array(), null, true );
}

function enqueue_language( string $lang ): void {
	foreach ( catalogue()['languages'] as $language ) {
		if ( preg_match( "~{$language['pattern']}~i", $lang ) ) {
			enqueue_script( $language['file'] );
		}
	}
}

function enqueue_editor(): void {
	$needs = array( 'wp-blocks', 'wp-block-editor', 'wp-components', 'wp-data', 'wp-element', 'wp-html-entities', 'wp-i18n' );
	wp_enqueue_script( 'tile-arcade-editor', asset_url( 'editor.js' ), $needs, null, true );
	wp_set_script_translations( 'tile-arcade-editor', 'tile-arcade' );

	[ 'games' => $games, 'hub' => $hub, 'extras' => $extras, 'languages' => $languages ] = catalogue();

	$scripts = array_map( fn( $element ) => "{$element['tag']}.js", array( ...$games, $hub, ...$extras ) );
	$files   = array( ...$scripts, ...array_column( $languages, 'file' ) );
	$site    = array(
		'addresses' => array_combine( $files, array_map( __NAMESPACE__ . '\script_url', $files ) ),
		// The editor's own language is the writer's, which may not be the readers'.
		'language'  => strtr( get_locale(), '_', '-' ),
	);
	wp_localize_script( 'tile-arcade-editor', 'tileArcadeSite', $site );
}
