"""Sound and pictures, as they are heard and seen."""

import base64
from importlib.resources import files

from playwright.sync_api import expect

from lanthorn.audio import BUILT_IN
from lanthorn.play.sound.commands import PlaySound
from tests.browser.page import dialog, tap
from tests.server.test_tracks import playing
from tests.sounds import tone, wav
from tests.test_pictures import png

RENDER = """async ([chunk, name, seconds, flaw]) => {
  const buffer = await (await import(chunk)).synthesise(name, seconds), rate = 48000;
  if (flaw) buffer.getChannelData(0).set(flaw);
  const context = new OfflineAudioContext(2, (seconds + 1) * rate, rate);
  const source = new AudioBufferSourceNode(context, { buffer, loop: true });
  source.connect(context.destination);
  source.start();
  const rendered = await context.startRendering();
  return [0, 1].map((ear) => {
    const samples = rendered.getChannelData(ear), seam = seconds * rate;
    const bend = (at) => Math.abs(samples[at - 2] - 2 * samples[at] + samples[at + 2]);
    let peak = 0, power = 0, atSeam = 0, nearby = 0;
    for (const sample of samples) peak = Math.max(peak, Math.abs(sample)), power += sample * sample;
    for (let step = -rate / 50; step < rate / 50; step++) {
      if (Math.abs(step) <= 4) atSeam = Math.max(atSeam, bend(seam + step));
      else nearby = Math.max(nearby, bend(seam + step));
    }
    const level = (at) => Math.hypot(...samples.subarray(at, at + rate / 500));
    const levels = Array.from({ length: 200 }, (_, step) => level(seam + (step - 100) * rate / 500));
    const overSeam = levels.splice(99, 2), around = Math.min(...levels) / 2;
    const smooth = atSeam <= nearby && Math.min(...overSeam) >= around;
    return { peak, loudness: Math.sqrt(power / samples.length), smooth };
  });
}"""


def test_the_built_in_sounds_neither_clip_nor_click_where_they_loop(server, visit):
    """A click is a sharper bend in the wave at the seam than any in the 20 ms on either side, or a 2 ms hole."""
    page = visit(server.url)
    (chunk,) = (each.name for each in (files("lanthorn.server") / "page").iterdir() if "synthesis" in each.name)
    peaks = []
    for name, sound in BUILT_IN.items():
        for ear in page.evaluate(RENDER, [f"/page/{chunk}", name, sound.seconds]):
            assert ear["peak"] < 0.75 and ear["loudness"] > 0.005, (name, ear)
            assert ear["smooth"], name
        peaks += [ear["peak"]] * (sound.role == "ambience")
    assert sum(sorted(peaks)[-3:]) < 1
    for flaw in ([0.3], [0] * 60):  # Rain is where a click hides best.
        assert not page.evaluate(RENDER, [f"/page/{chunk}", "rain", 2, flaw])[0]["smooth"], flaw


LISTEN = """{
  const connect = AudioNode.prototype.connect, load = HTMLMediaElement.prototype.load;
  window.players = new Set();
  navigator.audioSession = { type: "auto" };
  HTMLMediaElement.prototype.load = function () { players.add(this); load.call(this); };
  AudioNode.prototype.connect = function (to) {
    if (to instanceof AudioDestinationNode) connect.call(this, window.ear ??= new AnalyserNode(this.context));
    return connect.call(this, to);
  };
  window.level = () => {
    const samples = new Float32Array(2048);
    window.ear?.getFloatTimeDomainData(samples);
    return Math.max(...samples);
  };
  window.place = () => [...players].find((each) => !each.paused)?.currentTime;
}"""
DROP = """([kind, files]) => {
  const data = new DataTransfer();
  const decoded = (text) => Uint8Array.from(atob(text), (each) => each.charCodeAt());
  for (const [name, bytes] of files) data.items.add(new File([decoded(bytes)], name));
  const options = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
  document.body.dispatchEvent(kind === "drop" ? new DragEvent(kind, options) : new ClipboardEvent(kind, options));
}"""


def bring(page, how, named):
    page.evaluate(DROP, [how, [[name, base64.b64encode(data).decode()] for name, data in named.items()]])


def until(page, condition):
    """Polled from inside, since the page's security policy forbids what `wait_for_function` does."""
    wait = f"""async () => {{
      for (let left = 400; left && !({condition}); left--) await new Promise((go) => setTimeout(go, 50));
      return Boolean({condition});
    }}"""
    assert page.evaluate(wait), condition


def test_a_dropped_track_is_heard_at_its_place_by_a_late_arrival_until_a_pause(server, visit):
    table = server.found()
    ann, keeper = table.seat("Ann", plays="Ada Marsh"), visit(table.link)
    expect(keeper.get_by_role("button", name="Menu")).to_be_visible()
    bring(keeper, "drop", {"broken.mp3": b"Not audio.", "The killer.wav": wav(100), "Bang.flac": tone("flac")})
    expect(dialog(keeper).get_by_text("broken.mp3 was left out. That is not MP3")).to_be_visible()
    tap(dialog(keeper).get_by_role("listitem", name="The killer"), "Music")
    expect(dialog(keeper).get_by_role("button", pressed=True)).to_have_count(1)

    server.now += 141
    phone = visit("about:blank", phone=True)
    phone.add_init_script(LISTEN)
    phone.goto(ann.link)
    tap(phone, "Sound")
    until(phone, "level() > 0.02")
    assert 40 <= phone.evaluate("place()") < 70 and phone.evaluate("navigator.audioSession.type") == "playback"
    dialog(phone).get_by_label("Your volume").fill("0")
    until(phone, "level() === 0 && navigator.audioSession.type === 'auto'")
    dialog(phone).get_by_label("Your volume").fill("1")
    tap(dialog(phone), "Close")
    table.do(PlaySound("rain", "ambience"))
    until(phone, "level() > 0.02")
    tap(phone, "Pause")
    until(phone, "level() === 0 && !place()")
    tap(dialog(keeper), "Close")
    tap(keeper, "Go on")
    until(phone, "level() > 0.02 && place() > 40")
    assert "killer" not in phone.content()


def test_a_streamed_loop_is_handed_to_a_second_player_at_its_end(server, visit):
    """Written to a pipe, a WAV claims to be endless. So this one is streamed, though its laps are short."""
    table, unknown, data = server.found(), b"\xff" * 4, wav(2)
    playing(table, data[:4] + unknown + data[8:40] + unknown + data[44:])
    server.now += 1
    page = visit("about:blank")
    page.add_init_script(LISTEN)
    page.goto(table.link)
    tap(page, "Sound")
    until(page, "place() > 0")
    page.evaluate("window.first = [...players].find((each) => !each.paused)")
    until(page, "first.paused && place() > 0 && level() > 0.02")


def test_pasted_pictures_need_no_title_and_one_fills_every_screen_until_dismissed(server, visit):
    table = server.found()
    keeper, phone = visit(table.link), visit(table.seat("Ann", plays="Ada Marsh").link, phone=True)
    expect(keeper.get_by_role("button", name="Menu")).to_be_visible()
    bring(keeper, "paste", {"1.png": png(), "2.png": png((30, 90)), "3.png": b"Not a picture."})
    expect(keeper.get_by_text("2 pictures are ready to show. 3.png was left out.")).to_be_visible()
    tap(keeper, "Picture 2")
    tap(keeper, "Show to all")
    expect(phone.locator(".spotlight img")).to_be_visible()
    assert phone.locator(".spotlight img").bounding_box() == {"x": 0, "y": 0, **phone.viewport_size}
    tap(keeper, "Leave it up for them")
    tap(keeper, "Dismiss the picture for all")
    expect(phone.locator(".spotlight")).to_be_hidden()
    expect(phone.locator(".scene-banner img")).to_have_css("object-fit", "contain")
    expect(phone.locator(".backdrop img")).to_be_visible()
