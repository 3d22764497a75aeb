/** Gives a way to play these keyframes on an element. To play an animation again costs far less than to make one. */
export function motionOf(
  keyframes: Keyframe[] | PropertyIndexedKeyframes,
  timing: KeyframeAnimationOptions,
): (element: Element) => void {
  const animations = new WeakMap<Element, Animation>();
  return (element) => {
    const animation = animations.get(element);
    if (!animation) return void animations.set(element, element.animate(keyframes, timing));
    animation.currentTime = 0;
    animation.play();
  };
}
