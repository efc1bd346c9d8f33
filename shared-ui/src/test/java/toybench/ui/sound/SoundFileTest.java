package toybench.ui.sound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SoundFileTest {
  private static final double LEVEL = 16_000;

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 959, 960, 961, 23_040, 23_041, 50_000})
  void aSoundKeepsItsExactLength(int frames) throws IOException {
    for (boolean looped : List.of(false, true)) {
      assertThat(SoundFile.decode(SoundFile.encode(chord(frames), looped))).hasSize(2 * frames);
    }
  }

  @Test
  void eachChannelComesBackInItsPlaceAndOnTime() throws IOException {
    short[] chord = chord(50_001);
    short[] decoded = SoundFile.decode(SoundFile.encode(chord, true));
    double error = 0;
    for (int i = 0; i < chord.length; i++) {
      error += Math.pow(decoded[i] - chord[i], 2) / chord.length;
    }
    // One frame late would be an error of 7%.
    assertThat(Math.sqrt(error)).isLessThan(0.02 * LEVEL);
  }

  @ParameterizedTest
  @ValueSource(ints = {30_001, 44_100, 48_000, 50_321, 61_234})
  void aLoopIsAsSmoothAtItsSeamAsAnywhereElse(int frames) throws IOException {
    short[] loop = SoundFile.decode(SoundFile.encode(chord(frames), true));
    int sharpest = 0;
    for (int i = 2 * 2000; i < loop.length - 2 * 2000; i++) {
      sharpest = Math.max(sharpest, bend(loop, i));
    }
    for (int i = -8; i < 8; i++) {
      assertThat(bend(loop, i)).isLessThanOrEqualTo(sharpest);
    }
  }

  @Test
  void framesThatAreReadyNeverChange() throws IOException {
    byte[] file = SoundFile.encode(chord(23_041), true);
    Samples early = new OpusLoading(file).more();
    assertThat(early.isWhole()).isFalse();
    assertThat(SoundFile.decode(file)).startsWith(Arrays.copyOf(early.stereo(), 2 * early.ready()));
  }

  @Test
  void aDamagedFileIsRefused() throws IOException {
    byte[] whole = SoundFile.encode(chord(10_000), false);
    byte[] flipped = whole.clone();
    flipped[whole.length / 2] ^= 1;
    byte[] half = Arrays.copyOf(whole, whole.length / 2);
    for (byte[] file : List.of(new byte[0], new byte[4], new byte[500], half, flipped)) {
      assertThatIOException()
          .isThrownBy(() -> SoundFile.decode(file))
          .withMessageContaining("damaged");
    }
  }

  /** 300 whole cycles on the left and 1,000 on the right. */
  private static short[] chord(int frames) {
    short[] stereo = new short[2 * frames];
    for (int frame = 0; frame < frames; frame++) {
      double turn = 2 * Math.PI * frame / frames;
      stereo[2 * frame] = (short) (LEVEL * Math.sin(300 * turn));
      stereo[2 * frame + 1] = (short) (LEVEL * Math.sin(1000 * turn));
    }
    return stereo;
  }

  private static int bend(short[] loop, int index) {
    int before = loop[Math.floorMod(index - 2, loop.length)];
    int after = loop[Math.floorMod(index + 2, loop.length)];
    return Math.abs(before - 2 * loop[Math.floorMod(index, loop.length)] + after);
  }
}
