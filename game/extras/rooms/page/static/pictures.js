// The pictures, which all come in one file, and the host's photos, which come in another.

const PHOTO_RETRY_MS = 3000;

let photos = [];
let photosWanted = 0;

const dataUrl = (base64) => `data:image/${base64.startsWith("/9j/") ? "jpeg" : "png"};base64,${base64}`;

const pictureUrl = (name) => dataUrl(PICTURE_FILES[name] || "");

function picture(name, className = "") {
  const image = Object.assign(make("img", className), { src: pictureUrl(name), alt: "" });
  image.dataset.picture = name;
  return image;
}

const faceOf = (kind) => ((kind - 1) % setting.colours.length) + 1;

const colourOf = (kind) => setting.colours[faceOf(kind) - 1];

function facePicture(kind, className = "") {
  const photo = photos[faceOf(kind) - 1];
  if (!photo) return picture(`faces/${faceOf(kind)}`, className);
  return Object.assign(make("img", `${className} photo`), { src: photo, alt: "" });
}

function portraitOf({ number, strength }) {
  return picture(strength ? `rivals/${strength}` : `faces/${faceOf(number)}`, "face");
}

// Until they have come, the game's own faces stand in.
async function loadPhotos(count, onChange) {
  if (count === photosWanted) return;
  photosWanted = count;
  let files = [];
  while (count && !files.length && count === photosWanted) {
    try {
      files = await (await fetch(`${ROOM_URL}photos.json`)).json();
    } catch (error) {
      await new Promise((resolve) => setTimeout(resolve, PHOTO_RETRY_MS));
    }
  }
  if (count !== photosWanted) return;
  photos = files.map(dataUrl);
  onChange();
}
