// What a page of the manual does. Without this script it can still be read and followed.
const all = <Type extends HTMLElement>(selector: string): Type[] => [
  ...document.querySelectorAll<Type>(selector),
];

/** On a phone the list of pages folds away behind a button. */
function foldMenu(): void {
  const [button] = all('[aria-controls=all-pages]');
  button.hidden = false;
  button.onclick = () =>
    button.setAttribute('aria-expanded', `${button.getAttribute('aria-expanded') === 'false'}`);
  const [side] = all('.side');
  const [current] = all('[aria-current=page]');
  if (current) side.scrollTop = current.offsetTop - side.clientHeight / 2;
}

/** A long page gets links to its sections. The front page has the menu for that. */
function listSections(): void {
  const links = all<HTMLAnchorElement>('main h2 > a');
  if (links.length < 5 || !all('[aria-current=page]')[0]) return;
  const list = Object.assign(document.createElement('nav'), { className: 'sections' });
  list.setAttribute('aria-label', 'On this page');
  list.append(...links.map((link) => link.cloneNode(true)));
  all('main h2')[0].before(list);
}

function addCopyButton(listing: HTMLElement): void {
  const code = listing.querySelector('code')!;
  const button = Object.assign(document.createElement('button'), { textContent: 'Copy' });
  button.setAttribute('aria-live', 'polite');
  button.onblur = () => (button.textContent = 'Copy');
  button.onclick = async () => {
    try {
      await navigator.clipboard.writeText(code.textContent!);
      button.textContent = 'Copied';
    } catch {
      // Only a page on HTTPS has a clipboard.
      getSelection()!.selectAllChildren(code);
      button.textContent = 'Selected';
    }
  };
  listing.prepend(button);
}

function fitToContent(frame: HTMLIFrameElement): void {
  const follow = (): void => {
    // A page that was opened from disk may not look into its frames.
    const body = frame.contentDocument?.body;
    if (!body?.firstElementChild) return;
    const fit = () => (frame.style.height = `${Math.ceil(body.getBoundingClientRect().height)}px`);
    new ResizeObserver(() => requestAnimationFrame(fit)).observe(body);
  };
  frame.addEventListener('load', follow);
  follow();
}

foldMenu();
listSections();
all('.listing').forEach(addCopyButton);
all<HTMLIFrameElement>('.example iframe').forEach(fitToContent);
