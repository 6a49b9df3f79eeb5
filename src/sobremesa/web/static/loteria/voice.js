// The browser's own Spanish voice, and how a learner wants the cards to be called.

import { dialog, radios, toggle } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { changeSettings, settings } from "../shared/settings.js";
import { _ } from "../shared/words.js";
import { about, OPENING } from "./deck.js";

const speech = /** @type {SpeechSynthesis | undefined} */ (window.speechSynthesis);
/** A verse takes about this long to say. */
const SECONDS_FOR_A_VERSE = 6;

/** A voice on the device comes first, since another sends its words away and needs the internet. */
function spanishVoice() {
  /** @param {SpeechSynthesisVoice} voice */
  const merit = ({ lang, localService }) => 4 * +localService + 2 * +/MX/i.test(lang) + +/US|419/i.test(lang);
  const voices = speech?.getVoices().filter(({ lang }) => /^es([-_]|$)/i.test(lang)) ?? [];
  return voices.sort((a, b) => merit(b) - merit(a)).at(0);
}

export class Voice {
  /** The browser will not speak until the page has been touched. */
  waitsForATouch = false;
  /** What was to be said before the browser had loaded its voices. */
  #unsaid = "";

  /** @param {() => boolean} usually whether this device speaks if nobody has chosen @param {() => void} changed */
  constructor(usually, changed) {
    this.usually = usually;
    this.changed = changed;
    spanishVoice(); // asking is what makes a browser load them
    speech?.addEventListener?.("voiceschanged", () => (this.#unsaid && this.say(this.#unsaid), changed()));
    // Safari speaks later only if it has once spoken at a touch.
    addEventListener("click", () => ((this.waitsForATouch = false), speech?.speaking || this.say(" "), changed()), {
      once: true,
    });
  }

  get on() {
    return settings.read_aloud ?? this.usually();
  }

  /** @param {string} text */
  say(text) {
    const voice = this.on && settings.sound && spanishVoice();
    this.#unsaid = voice === undefined ? text : "";
    if (!voice) return;
    const utterance = Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, rate: 0.9 });
    utterance.onerror = ({ error }) => error === "not-allowed" && ((this.waitsForATouch = true), this.changed());
    speech?.cancel();
    speech?.speak(utterance);
  }

  /** @param {number} card @param {number} seconds until the next, or 0 @param {boolean} repeated */
  call(card, seconds, repeated) {
    if (settings.calls_show === "picture" && !repeated) return; // the name is the answer
    const { name, verse } = about(card);
    const hasTime = !seconds || seconds >= SECONDS_FOR_A_VERSE;
    this.say(settings.read_verses && hasTime ? `${verse} ¡${name}!` : `¡${name}!`);
  }

  toggle() {
    if (!spanishVoice())
      return h("p.help", {}, _("This device has no Spanish voice, so somebody can read the cards out."));
    return toggle(
      _("This device reads the cards aloud"),
      this.on,
      (read_aloud) => (changeSettings({ read_aloud }), this.say(OPENING)),
    );
  }

  open() {
    const shows = {
      both: _("The picture and the word"),
      english: _("The English too"),
      picture: _("Only the picture: say its name"),
      word: _("Only the word: find its picture"),
    };
    dialog(_("Voice and words"), () => [
      radios(
        { name: "calls_show", legend: _("On this device, the caller shows"), look: "list" },
        Object.entries(shows),
        settings.calls_show,
        (calls_show) => changeSettings({ calls_show }),
      ),
      this.toggle(),
      this.on &&
        spanishVoice() &&
        toggle(_("Read the verse too, when the pace leaves time"), settings.read_verses, (read_verses) =>
          changeSettings({ read_verses }),
        ),
    ]);
  }
}
