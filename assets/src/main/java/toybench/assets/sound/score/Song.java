package toybench.assets.sound.score;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import toybench.assets.sound.score.Player.Part;
import toybench.assets.sound.synth.Stage;
import toybench.assets.sound.synth.Stereo;
import toybench.assets.sound.synth.Wave;

/** Sections of four-beat bars, one after another, recorded as a loop or as a jingle. */
public final class Song {
  /** A note's sound. Equal ones are synthesised once, which is most of why baking is quick. */
  private record Tone(Player player, double hertz, long heldMillis) {
    Wave play() {
      return player.instrument().play(hertz, heldMillis / 1000.0).atLoudness(player.decibels());
    }
  }

  private record Cue(Tone tone, double seconds, double gain) {}

  private static final int BEATS = 4;
  private static final double ROOM_SECONDS = 1.3;

  /** A breath before the next note. */
  private static final double GAP_SECONDS = 0.045;

  /** Nobody plays dead on the beat, or twice alike. */
  private static final double MAX_LATE_SECONDS = 0.005;

  private static final double UNEVENNESS = 0.08;

  private final double beatSeconds;
  private final double swing;
  private final List<Cue> cues = new ArrayList<>();
  private final Random random = new Random(1);
  private int bars;

  /**
   * An empty song.
   *
   * @param swing where in a beat the off-beat falls: 0.5 is straight, 0.67 a full shuffle
   */
  public Song(double beatsPerMinute, double swing) {
    this.beatSeconds = 60 / beatsPerMinute;
    this.swing = swing;
  }

  /** Adds a section of {@code length} bars. */
  public Song section(int length, Part... parts) {
    for (Part part : parts) {
      int phraseBars = part.phrase().bars();
      if (length % phraseBars != 0) {
        throw new IllegalArgumentException(
            "A phrase of %d bars does not fill the section of %d at bar %d"
                .formatted(phraseBars, length, bars + 1));
      }
      for (int bar = bars; bar < bars + length; bar += phraseBars) {
        for (Note note : part.phrase().notes()) {
          cue(part.player(), note, bar);
        }
      }
    }
    bars += length;
    return this;
  }

  /** Records a track whose end runs into its start, its loudest moment at {@code decibels}. */
  public Stereo loop(double decibels) {
    return perform().asLoop(secondsAt(bars), decibels);
  }

  /** Records it to be played once, and lets it ring out. */
  public Stereo jingle(double decibels) {
    return perform().asEffect(decibels);
  }

  private void cue(Player player, Note note, int firstBar) {
    double start = secondsAt(firstBar + note.start());
    double length = secondsAt(firstBar + note.start() + note.length()) - start;
    double held = Math.max(length / 2, length - GAP_SECONDS);
    cues.add(
        new Cue(
            new Tone(player, note.hertz(), Math.round(held * 1000)),
            start + random.nextDouble() * MAX_LATE_SECONDS,
            note.gain() * (1 + UNEVENNESS * (2 * random.nextDouble() - 1))));
  }

  private double secondsAt(double bar) {
    double beat = Math.floor(bar * BEATS);
    double half = 2 * (bar * BEATS - beat);
    return (beat + (half < 1 ? half * swing : swing + (half - 1) * (1 - swing))) * beatSeconds;
  }

  private Stereo perform() {
    Map<Tone, Wave> waves = new HashMap<>();
    double end = 0;
    for (Cue cue : cues) {
      Wave wave = waves.computeIfAbsent(cue.tone(), Tone::play);
      end = Math.max(end, cue.seconds() + wave.samples().length / (double) Wave.RATE);
    }
    Stage stage = new Stage(end, ROOM_SECONDS);
    for (Cue cue : cues) {
      Player player = cue.tone().player();
      Wave wave = waves.computeIfAbsent(cue.tone(), Tone::play);
      stage.place(wave, cue.seconds(), cue.gain(), player.pan(), player.wet());
    }
    return stage.record();
  }
}
