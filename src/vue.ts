// Types only: `import type {} from 'tile-arcade/vue'` teaches Vue's templates the kit's tags.
import type { HTMLAttributes, PublicProps } from 'vue';
import type { EventProps, KitTag, SettingProps } from './framework-types.js';

/** Vue checks `@gameover` as the prop `onGameover`. */
type Listeners = {
  [
    Name in keyof EventProps as Name extends `on${infer Type}` ? `on${Capitalize<Type>}` : never
  ]: EventProps[Name];
};

type Component<Element> = new () => Element & {
  $props: HTMLAttributes & PublicProps & SettingProps<Element> & Listeners;
};

type KitComponents = { [Tag in KitTag]: Component<HTMLElementTagNameMap[Tag]> };

declare module 'vue' {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalComponents extends KitComponents {}
}
