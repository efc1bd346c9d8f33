package toybench.assets.sound.score;

import java.util.function.Supplier;
import toybench.assets.sound.instruments.Instrument;
import toybench.assets.sound.synth.Wave;

/**
 * An instrument's seat in the band.
 *
 * @param decibels the loudness of each of its notes, against the other players'
 * @param pan -1 (left) to 1 (right)
 * @param wet how much of it the room echoes, 0 to 1
 */
public record Player(Instrument instrument, double decibels, double pan, double wet) {
  /** A phrase for a player. It repeats to fill its section. */
  public record Part(Player player, Phrase phrase) {}

  /** The player of a drum that has one sound. */
  public static Player drum(Supplier<Wave> drum, double decibels, double pan, double wet) {
    return new Player((_, _) -> drum.get(), decibels, pan, wet);
  }

  public Part plays(String notation) {
    return plays(Phrase.of(notation));
  }

  public Part plays(Phrase phrase) {
    return new Part(this, phrase);
  }
}
