"""A stand-in for a browser's speech and wake lock."""

# A browser with these voices, which notes what it says and each time that it is asked to stay awake.
LISTENING = """
  const voices = [["en-US", true], ["es-ES", true], ["es-MX", false], ["es-MX", true]];
  Object.assign(window, { spoken: [], wakings: 0 });
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  speechSynthesis.getVoices = () => voices.map(([lang, localService]) => ({ lang, localService }));
  speechSynthesis.speak = ({ text, voice }) => text.trim() && spoken.push((window.voice = voice) && text);
  if (navigator.wakeLock) navigator.wakeLock.request = async () => wakings++;
"""


def listen(guest):
    """Returns a function that lists what the guest's page has said."""
    guest.context.add_init_script(LISTENING)
    return lambda: guest.page.evaluate("spoken")
