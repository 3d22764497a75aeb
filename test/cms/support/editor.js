// Uses WordPress's screens as a person does.
import { openPage } from '../../support/browsers.js';
import { PASSWORD } from './wordpress.js';

export const clickThrough = (page, selector) =>
  Promise.all([page.waitForNavigation(), page.locator(selector).click()]);

export async function logIn(browser, { url }, user) {
  const visit = await openPage(browser);
  const { page } = visit;
  await page.setViewport({ width: 1280, height: 900 });
  await page.goto(`${url}/wp-login.php?redirect_to=${url}/`);
  // The form moves the focus and may empty a field, a moment after it loads.
  await page.waitForSelector('#user_login:focus');
  await page.type('#user_login', user);
  await page.type('#user_pass', PASSWORD);
  await clickThrough(page, '#wp-submit');
  return visit;
}

/** Where the editor shows its blocks: the page itself in WordPress 6.1, and later a frame. */
export async function canvasOf(page) {
  const found = await page.waitForSelector('.editor-post-title__input, iframe[name=editor-canvas]');
  return (await found.contentFrame()) ?? page;
}

/** Starts a post, and gives its canvas. */
export async function newPost(page, { url }, title) {
  await page.goto(`${url}/wp-admin/post-new.php`);
  const canvas = await canvasOf(page);
  await page.evaluate(() =>
    window.wp.data.dispatch('core/preferences').set('core/edit-post', 'welcomeGuide', false),
  );
  await page.waitForSelector('.edit-post-welcome-guide', { hidden: true });
  await canvas.locator('.editor-post-title__input').click();
  await page.keyboard.type(title);
  await page.keyboard.press('Enter');
  await canvas.waitForSelector('[data-type="core/paragraph"].is-selected');
  return canvas;
}

export async function pasteText(page, text) {
  await page
    .browserContext()
    .overridePermissions(new URL(page.url()).origin, ['clipboard-sanitized-write']);
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press('KeyV', { commands: ['Paste'] });
}

/** The control in the block's sidebar that has this label. */
export async function sidebarField(page, text) {
  const label = await page.waitForSelector(
    `::-p-xpath(//*[@class="block-editor-block-inspector"]//label[.="${text}"])`,
  );
  return label.evaluateHandle(({ control }) => control);
}

/** Publishes the post, and gives its address. */
export async function publish(page) {
  await page.locator('.editor-post-publish-panel__toggle').click();
  await page.locator('.editor-post-publish-panel .editor-post-publish-button').click();
  const link = await page.waitForSelector('.post-publish-panel__postpublish-header a');
  return link.evaluate(({ href }) => href);
}

/** Saves the changes to a published post. */
export async function update(page) {
  // In one step, as the button ignores a click while an autosave is under way.
  await page.waitForFunction(() => {
    const button = document.querySelector('.editor-post-publish-button[aria-disabled=false]');
    if (!button || window.wp.data.select('core/editor').isSavingPost()) return false;
    button.click();
    return true;
  });
  await page.waitForFunction(() => {
    const editor = window.wp.data.select('core/editor');
    return !editor.isSavingPost() && !editor.isEditedPostDirty();
  });
}
