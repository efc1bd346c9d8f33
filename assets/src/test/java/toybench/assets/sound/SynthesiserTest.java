package toybench.assets.sound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import toybench.assets.sound.instruments.Instrument;
import toybench.assets.sound.instruments.Mallets;
import toybench.assets.sound.instruments.Strings;
import toybench.assets.sound.instruments.Winds;
import toybench.assets.sound.score.Note;
import toybench.assets.sound.score.Phrase;
import toybench.assets.sound.score.Player;
import toybench.assets.sound.score.Song;
import toybench.assets.sound.synth.Oscillator;
import toybench.assets.sound.synth.Wave;

class SynthesiserTest {
  @Test
  void aHighSawDoesNotAlias() {
    Wave saw = Oscillator.SAW.play(1, 3000);
    // A plain saw folds its 14th harmonic down to here, only 23 dB under the note.
    assertThat(levelAt(saw, Wave.RATE - 14 * 3000))
        .isLessThan(levelAt(saw, 3000) * Wave.gainOf(-80));
  }

  @Test
  void aLowPassKeepsTheBassAndTakesTwelveDecibelsAnOctaveOffTheRest() {
    Wave filtered =
        Oscillator.SINE.play(1, 100).plus(Oscillator.SINE.play(1, 2000), 1).lowPass(500);
    assertThat(levelAt(filtered, 2000) / levelAt(filtered, 100)).isCloseTo(1 / 16.0, within(0.005));
  }

  @ParameterizedTest
  @ValueSource(doubles = {110, 440, 1318.5})
  void instrumentsAreInTuneWithinFiveCents(double hertz) {
    Instrument[] band = {Strings::ukulele, Strings::doubleBass, Mallets::marimba, Winds::trumpet};
    for (Instrument instrument : band) {
      float[] note = instrument.play(hertz, 0.6).samples();
      Wave settled = new Wave(Arrays.copyOfRange(note, Wave.lengthOf(0.08), note.length));
      int best = 0;
      double strongest = 0;
      for (int cents = -40; cents <= 40; cents += 2) {
        double level = levelAt(settled, hertz * Math.pow(2, cents / 1200.0));
        if (level > strongest) {
          strongest = level;
          best = cents;
        }
      }
      assertThat(best).isBetween(-5, 5);
    }
  }

  @Test
  void notationGivesNotesChordsHoldsRestsAndAccents() {
    Phrase phrase = Phrase.of("A4 . A3+A5! - | - x?\n . -");
    assertThat(phrase.bars()).isEqualTo(3);
    assertThat(phrase.notes())
        .containsExactly(
            new Note(0, 0.25, 440, 1),
            new Note(0.5, 1, 220, 1.35),
            new Note(0.5, 1, 880, 1.35),
            new Note(1.5, 0.5, 440, 0.45));
    assertThat(Phrase.hertz("C#4")).isEqualTo(Phrase.hertz("Db4")).isCloseTo(277.18, within(0.01));
  }

  @Test
  void twoPhrasesJoinAsIfWrittenAsOne() {
    assertThat(Phrase.of("A4 . | B4!").then(Phrase.of(". C5")))
        .isEqualTo(Phrase.of("A4 . | B4! | . C5"));
  }

  @Test
  void slipsInAScoreAreNamed() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Phrase.of("A4 | A4 . . . ."))
        .withMessageContaining("Bar 2 has 5 steps");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Phrase.of("H4"))
        .withMessageContaining("'H4'");
    Player player = new Player(Mallets::marimba, 0, 0, 0);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Song(120, 0.5).section(3, player.plays("A4 | A4")))
        .withMessageContaining("2 bars");
  }

  @Test
  void aLoopsLastNoteRingsOnIntoItsStart() {
    Player bell = new Player(Mallets::glockenspiel, 0, 0, 0);
    float[] loop = new Song(240, 0.5).section(1, bell.plays(". . . A4")).loop(-12).left().samples();
    assertThat(loop).hasSize(Wave.RATE);
    assertThat(levelAt(new Wave(Arrays.copyOf(loop, Wave.lengthOf(0.1))), 440)).isGreaterThan(0.02);
  }

  /** The amplitude at one frequency. */
  private static double levelAt(Wave wave, double hertz) {
    float[] samples = wave.samples();
    double real = 0;
    double imaginary = 0;
    for (int i = 0; i < samples.length; i++) {
      double angle = 2 * Math.PI * hertz * i / Wave.RATE;
      real += samples[i] * Math.cos(angle);
      imaginary += samples[i] * Math.sin(angle);
    }
    return 2 * Math.hypot(real, imaginary) / samples.length;
  }
}
