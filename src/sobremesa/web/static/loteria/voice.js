// The browser's own voices, and how a learner wants the cards to be called.

import { sleep, Timer } from "../shared/async.js";
import { boot } from "../shared/boot.js";
import { onTouch } from "../shared/browser.js";
import { radios, toggle } from "../shared/controls.js";
import { openDialog } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { changeSettings, settings } from "../shared/settings.js";
import { _ } from "../shared/words.js";
import { about, OPENING } from "./deck.js";

const speech = /** @type {SpeechSynthesis | undefined} */ (window.speechSynthesis);
/** About how long a verse takes to say. */
const SECONDS_FOR_A_VERSE = 6;
const WIDE = matchMedia("(min-width: 70rem)");
const SECONDS_TO_START = 1;
const SECONDS_OF_A_TOUCH = 0.4;
export const OPENING_WORDS = { es: OPENING, en: "Here we go!" };

const silence = new Timer();
let hasSpoken = false;
/** What waits for a voice or a touch. It is no part of the state: rendering during a click would undo a checkbox's. @type {Saying | null} */
let unspoken = null;
/** Whether a click has answered the button. Silence after that has another cause, and the button would never go. */
let wasTurnedOn = false;

/** The best voice for a language. One on the device comes first, since another sends its words away and needs the internet. @param {"es" | "en"} language */
function voiceFor(language) {
  /** @param {SpeechSynthesisVoice} voice */
  const merit = ({ lang, localService }) => 4 * +localService + 2 * +/MX/i.test(lang) + +/US|419/i.test(lang);
  const voices = speech?.getVoices().filter(({ lang }) => lang.toLowerCase().split(/[-_]/)[0] === language) ?? [];
  return voices.sort((a, b) => merit(b) - merit(a)).at(0);
}

/** Each part of a saying with the voice that reads it. English stands in where there is no Spanish voice. @param {Saying} saying @returns {[string, SpeechSynthesisVoice][]} */
function readings({ es, en }) {
  const [spanish, english] = [voiceFor("es"), voiceFor("en")];
  if (!spanish) return english ? [[en ?? es, english]] : [];
  if (!english || !en || !settings().read_english) return [[es, spanish]];
  return [
    [es, spanish],
    [en, english],
  ];
}

/** Whether this device speaks. Unless chosen, a room has one voice: the television's, or that of a host who is alone or has a large screen. @param {LoteriaSession} session */
const speaks = ({ host, withOthers }) =>
  settings().read_aloud ?? (boot.data.screen || (host !== undefined && (!withOthers || WIDE.matches)));

/** @param {LoteriaSession} session */
const isHeard = (session) => speaks(session) && settings().sound;

/** @param {LoteriaSession} session */
export function startVoice(session) {
  speech?.getVoices(); // asking is what makes a browser load its voices
  speech?.addEventListener?.("voiceschanged", () => {
    if (unspoken) say(session, unspoken);
    session.update();
  });
  onTouch(({ type }) => {
    wasTurnedOn ||= type === "click" && needsTouch(session);
    unblock(session);
  });
}

/** Whether the voice has been stopped by the browser, and only a touch can start it. @param {LoteriaSession} session */
export const needsTouch = (session) => session.state.voiceBlocked && isHeard(session);

/** Safari speaks later only if it has once spoken at a touch: so say what was missed, or else nothing. @param {LoteriaSession} session */
function unblock(session) {
  if (!speech || !isHeard(session) || (hasSpoken && !session.state.voiceBlocked)) return;
  if (unspoken) say(session, session.view?.waiting.length ? unspoken : { es: " " });
  if (!speech.speaking) speech.speak(new SpeechSynthesisUtterance(" "));
  // Later, or the click of this same touch would land on whatever takes the button's place.
  if (session.state.voiceBlocked)
    sleep(SECONDS_OF_A_TOUCH).then(() => unspoken || session.update({ voiceBlocked: false }));
}

/** Stop whatever is being said, or waits to be. */
export function hush() {
  silence.cancel();
  speech?.cancel();
  unspoken = null;
}

/** @param {LoteriaSession} session @param {Saying} saying */
export function say(session, saying) {
  const parts = readings(saying);
  silence.cancel();
  unspoken = isHeard(session) && !parts.length ? saying : null;
  if (!isHeard(session) || !parts.length || !speech) return;
  function blocked() {
    unspoken = saying;
    session.update({ voiceBlocked: true });
  }
  let hasAnswered = false;
  speech.cancel();
  for (const [text, voice] of parts) {
    const utterance = Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, rate: 0.9 });
    utterance.onstart = () => (hasAnswered = hasSpoken = true);
    utterance.onend = () => (hasAnswered = true);
    utterance.onerror = ({ error }) => ((hasAnswered = true), error === "not-allowed" && blocked());
    speech.speak(utterance);
  }
  // Chromium refuses with an error. iOS drops the words, with no event and nothing in its queue.
  silence.start(SECONDS_TO_START, () => hasAnswered || wasTurnedOn || speech.speaking || speech.pending || blocked());
}

/** @param {LoteriaSession} session @param {number} card @param {number} seconds until the next, or 0 @param {boolean} repeated */
export function sayCard(session, card, seconds, repeated) {
  const { name, english, verse, own } = about(card);
  if (settings().calls_show === "picture" && !repeated && !own) return; // the name is the answer
  const hasTime = !seconds || seconds >= SECONDS_FOR_A_VERSE;
  const before = settings().read_verses && hasTime && verse ? `${verse} ` : "";
  say(session, { es: `${before}¡${name}!`, en: english ? `${english}!` : undefined });
}

/** @param {LoteriaSession} session */
export function voiceSwitch(session) {
  if (!voiceFor("es") && !voiceFor("en"))
    return h("p.help", {}, _("This device has no voice, so have somebody read the cards out loud."));
  const change = (/** @type {boolean} */ read_aloud) => (changeSettings({ read_aloud }), say(session, OPENING_WORDS));
  return [
    toggle(_("This device reads the cards aloud"), speaks(session), change),
    !voiceFor("es") && h("p.help", {}, _("It has no Spanish voice, so it reads the names in English.")),
  ];
}

/** @param {LoteriaSession} session */
export function openVoice(session) {
  const shows = {
    both: _("The picture and the word"),
    english: _("English too"),
    picture: _("Only the picture: say its name"),
    word: _("Only the word: find its picture"),
  };
  openDialog(_("Voice and words"), () => [
    radios(
      { name: "calls_show", legend: _("On this device, the caller shows"), look: "list" },
      Object.entries(shows),
      settings().calls_show,
      (calls_show) => changeSettings({ calls_show }),
    ),
    voiceSwitch(session),
    speaks(session) &&
      voiceFor("es") && [
        toggle(_("Read the verse too, when there's time"), settings().read_verses, (read_verses) =>
          changeSettings({ read_verses }),
        ),
        voiceFor("en") &&
          toggle(_("Say the name in English after it"), settings().read_english, (read_english) =>
            changeSettings({ read_english }),
          ),
      ],
  ]);
}
