// Small helpers. Text is only ever set as text, so a name can never become markup.
//
// `../files.py` joins these scripts into one, after `setting`. They must run on Chromium 77 and
// iOS 13.4, so they use no `?.`, no `??` and no class fields.

if (!(window.ResizeObserver && window.PointerEvent && window.WebSocket && Element.prototype.animate)) {
  throw new Error("This browser is too old.");
}

const ROOM_URL = new URL(".", document.currentScript.src).href;

const $ = (id) => document.getElementById(id);

function make(tag, className = "", ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children.filter((child) => child !== null));
  return element;
}

function fill(element, children) {
  element.textContent = "";
  element.append(...children);
}

// Only when `key` changes, so that a button is not replaced under a finger.
function refill(element, key, makeChildren) {
  const wanted = JSON.stringify(key);
  if (element.shownKey !== wanted) fill(element, makeChildren());
  element.shownKey = wanted;
}

function button(className, onclick, ...children) {
  return Object.assign(make("button", className, ...children), { onclick });
}

// A private tab may refuse to store anything. The page then works, but forgets.
function recall(key, store = "localStorage") {
  try {
    return window[store].getItem(key);
  } catch (error) {
    return null;
  }
}

function remember(key, value, store = "localStorage") {
  try {
    window[store].setItem(key, value);
  } catch (error) {
    // As above.
  }
}
