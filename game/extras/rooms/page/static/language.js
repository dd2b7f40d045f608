// The texts, which the host takes from the game's own catalogue.

const LANGUAGES = Object.keys(setting.languages);

let language = [recall("language"), ...(navigator.languages || []), navigator.language]
  .map((tag) => `${tag}`.split("-")[0])
  .find((code) => LANGUAGES.includes(code)) || "en";

const otherLanguage = () => LANGUAGES[(LANGUAGES.indexOf(language) + 1) % LANGUAGES.length];

function switchLanguage() {
  language = otherLanguage();
  remember("language", language);
}

function tr(wording, values = {}) {
  const text = setting.texts[language][wording] || wording;
  return text.replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

// Marks a wording that is translated later.
const N_ = (wording) => wording;

// Chinese has no space between sentences.
const sentences = (...parts) => parts.filter(Boolean).join(" ").replace(/([。！？]) /g, "$1");

const textOf = (message) => message.said[language] || message.why;

function nameOf(player) {
  const rival = setting.rivals[player.strength];
  return rival ? player.name.replace(rival, tr(rival)) : player.name;
}

// A long name is cut before its number, which may be all that tells it from another.
function nameTag(player) {
  const [, stem, number] = nameOf(player).match(/^(.+?)( ?\d{0,4})$/su);
  borrowFontFor(stem);
  return make("span", "name", make("span", "stem", stem), number ? make("span", "number", number) : null);
}
