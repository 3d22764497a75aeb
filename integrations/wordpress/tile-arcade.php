<?php
/**
 * Plugin Name:       Tile Arcade
 * Description:       Small games for posts and pages. Add the Tile Arcade block, or write [tile-arcade game="game-2048"].
 * Version:           {version}
 * Requires at least: 6.1
 * Requires PHP:      7.4
 * License:           MIT
 * Text Domain:       tile-arcade
 * Update URI:        false
 */

namespace TileArcade;

defined( 'ABSPATH' ) || exit;

const PLUGIN_FILE = __FILE__;

require __DIR__ . '/includes/assets.php';
require __DIR__ . '/includes/block.php';
require __DIR__ . '/includes/render.php';
require __DIR__ . '/includes/settings.php';
require __DIR__ . '/includes/shortcode.php';
require __DIR__ . '/includes/sign-in.php';
require __DIR__ . '/includes/sign-in-setting.php';

add_action( 'init', __NAMESPACE__ . '\register_block' );
add_action( 'init', __NAMESPACE__ . '\register_shortcode' );
add_action( 'enqueue_block_editor_assets', __NAMESPACE__ . '\enqueue_editor' );
add_action( 'wp_enqueue_scripts', __NAMESPACE__ . '\enqueue_styles_early' );
