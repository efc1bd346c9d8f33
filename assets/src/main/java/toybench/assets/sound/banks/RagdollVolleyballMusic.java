package toybench.assets.sound.banks;

import static toybench.assets.sound.banks.RagdollVolleyballTunes.ANSWER;
import static toybench.assets.sound.banks.RagdollVolleyballTunes.BREAK_CHORDS;
import static toybench.assets.sound.banks.RagdollVolleyballTunes.CHORDS;
import static toybench.assets.sound.banks.RagdollVolleyballTunes.CHORUS;
import static toybench.assets.sound.banks.RagdollVolleyballTunes.CHORUS_CHORDS;
import static toybench.assets.sound.banks.RagdollVolleyballTunes.HOOK;
import static toybench.assets.sound.banks.RagdollVolleyballTunes.HOOK_CHORDS;
import static toybench.assets.sound.banks.RagdollVolleyballTunes.QUESTION;

import toybench.assets.sound.instruments.Drums;
import toybench.assets.sound.instruments.Funk;
import toybench.assets.sound.instruments.Rubber;
import toybench.assets.sound.instruments.Synths;
import toybench.assets.sound.instruments.Winds;
import toybench.assets.sound.score.Phrase;
import toybench.assets.sound.score.Player;
import toybench.assets.sound.score.Player.Part;
import toybench.assets.sound.score.Song;
import toybench.assets.sound.synth.Stereo;

/** The track and stings of Ragdoll Volleyball: funk, on synthesisers and rubber bands. */
final class RagdollVolleyballMusic {
  private static final double TEMPO = 124;
  private static final double STING_TEMPO = 168;
  private static final double SPRING = 0.53;
  private static final double STRAIGHT = 0.5;
  private static final int OCTAVE = 12;
  private static final String GROOVE = "0! - . 5 . . 0 . 6 5! . 0 . 1 6 .";
  private static final String CHOPS = ". . 2+3+4! . . 2+3+4? . 2+3+4 . . 2+3+4! . . 3+4? 2+3+4 .";
  private static final String HATS = "x x? x! x? x x? x! x? x x? x! x? x x? x! x";

  private static final Player TALK_BOX = new Player(Funk::talkBox, -3, -0.1, 0.15);
  private static final Player WHISTLER =
      new Player(Synths.echoed(Winds::whistle, 0.75 * 60 / TEMPO), -6, 0.15, 0.3);
  private static final Player BLEEPS = new Player(Synths::pluck, -13, -0.45, 0.25);
  private static final Player RUBBER_BANDS =
      new Player((hertz, _) -> Rubber.boing(hertz, 0.34), -5, 0.3, 0.15);
  private static final Player CLAVINET = new Player(Funk::clavinet, -14, 0.5, 0.12);
  private static final Player PAD = new Player(Synths::pad, -19, -0.2, 0.35);
  private static final Player BASS = new Player(Funk::squelchBass, -5, 0, 0.02);
  private static final Player COWBELL = new Player(Funk::cowbell, -15, -0.5, 0.12);
  private static final Player TOMS = new Player(Drums::tom, -9, -0.2, 0.15);
  private static final Player KICK = Player.drum(Drums::kick, -6, 0, 0.02);
  private static final Player CLAP = Player.drum(Drums::clap, -8, 0.1, 0.22);
  private static final Player RIM = Player.drum(Synths::rim, -13, 0.2, 0.15);
  private static final Player HAT = Player.drum(Drums::hat, -22, -0.35, 0.08);
  private static final Player CRASH = Player.drum(Drums::crash, -15, 0.3, 0.2);

  private RagdollVolleyballMusic() {}

  static Stereo music() {
    return new Song(TEMPO, SPRING)
        .section(8, hook())
        .section(8, chorus())
        .section(8, rubberBreak())
        .loop(-16);
  }

  /** The hook's rhythm, climbing to E major. */
  static Stereo win() {
    Phrase call = Phrase.of("E4! . G4 A4 . B4 D5 D#5 | E5! - - - . . . .");
    return new Song(STING_TEMPO, STRAIGHT)
        .section(
            2,
            TALK_BOX.plays(call),
            BLEEPS.plays(call.transposed(OCTAVE)),
            CLAVINET.plays("G3+C4+E4! . . A3+D4+F#4! . . A3+D4+F#4 . | G#3+B3+E4+G#4! - . ."),
            BASS.plays("C2! - C3 D2! - D3 B1 D2 | E2! - . ."),
            KICK.plays("x . . x . . x . | x!"),
            CLAP.plays(". . x . . x x x | x!"),
            CRASH.plays(". | x"))
        .jingle(-13);
  }

  /** The talk box sinks by semitones, and a spring falls out. */
  static Stereo lose() {
    return new Song(STING_TEMPO, STRAIGHT)
        .section(
            2,
            TALK_BOX.plays("G4 - F#4 - F4 - E4 - | - - . . . . . ."),
            BASS.plays("C#2 - C2 - B1 - Bb1 - | - - . . . . . ."),
            RUBBER_BANDS.plays(". | . . . E3! . . . ."),
            KICK.plays("x | . . . x . . . ."))
        .jingle(-14);
  }

  private static Part[] hook() {
    return new Part[] {
      TALK_BOX.plays(HOOK),
      RUBBER_BANDS.plays(". | . | . | . . . . . . A3 E4 | . | . | . | ."),
      CLAVINET.plays(CHORDS.over(HOOK_CHORDS, CHOPS)),
      BASS.plays(CHORDS.over(HOOK_CHORDS, GROOVE)),
      KICK.plays("x! . . . . . x . . . x . . . . . | x! . . x . . x . . . x . . x? . ."),
      CLAP.plays(". x . x"),
      HAT.plays(HATS),
      CRASH.plays("x | . | . | . | . | . | . | .")
    };
  }

  private static Part[] chorus() {
    return new Part[] {
      WHISTLER.plays(CHORUS),
      BLEEPS.plays(
          CHORDS.over(CHORUS_CHORDS, "2 3 4 3 2 4 3 4 2 3 4 3 2 4 3 4").transposed(OCTAVE)),
      PAD.plays(CHORDS.over(CHORUS_CHORDS, "2+3+4")),
      BASS.plays(CHORDS.over(CHORUS_CHORDS, "0! . 5 . 0 . 5 5 0! . 5 . 0 . 5 6")),
      KICK.plays("x x x x"),
      CLAP.plays(". x . x | . . x . . . x x"),
      HAT.plays(". x! . x! . x! . x!"),
      CRASH.plays("x | . | . | .")
    };
  }

  private static Part[] rubberBreak() {
    return new Part[] {
      RUBBER_BANDS.plays(QUESTION),
      TALK_BOX.plays(ANSWER),
      BASS.plays(CHORDS.over(BREAK_CHORDS, "0! - - . . . 0 . . . 6 . 5 . 1 .")),
      COWBELL.plays("E5 . . E5 . . E5 . . . B4 . E5 . . ."),
      KICK.plays("x! . . x . x . ."),
      RIM.plays(". x . x"),
      HAT.plays(". x? . x? . x? . x?"),
      TOMS.plays(". | . | . | . | . | . | . | . . . . . . . . E3 E3 B2 . G2 G2 E2! E2")
    };
  }
}
