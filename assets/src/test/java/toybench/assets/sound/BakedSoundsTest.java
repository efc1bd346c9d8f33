package toybench.assets.sound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import toybench.assets.sound.banks.Recipe;
import toybench.assets.sound.synth.Stereo;
import toybench.assets.sound.synth.Wave;
import toybench.ui.sound.Mixer;
import toybench.ui.sound.SoundId;

/** Reads the files that the build has baked. */
class BakedSoundsTest {
  private static final List<String> TRACKS =
      List.of("monster-block/music", "monster-block/title", "odd-arms/music", "odd-arms/menu");

  static Stream<String> sounds() {
    return Recipe.all().stream().map(recipe -> recipe.bank() + "/" + recipe.name());
  }

  static Stream<String> effects() {
    return sounds().filter(sound -> !TRACKS.contains(sound));
  }

  static List<String> tracks() {
    return TRACKS;
  }

  @ParameterizedTest
  @MethodSource("sounds")
  void isAudibleAndNeitherClipsNorCarriesDc(String sound) throws Exception {
    for (float[] channel : read(sound)) {
      var levels =
          IntStream.range(0, channel.length).mapToDouble(i -> channel[i]).summaryStatistics();
      assertThat(Math.max(levels.getMax(), -levels.getMin())).isBetween(0.1, 0.895);
      assertThat(levels.getAverage()).isCloseTo(0, within(0.001));
    }
  }

  @ParameterizedTest
  @MethodSource("effects")
  void anEffectStartsPromptlyFromZeroAndDiesAway(String sound) throws Exception {
    for (float[] channel : read(sound)) {
      assertThat(channel[0]).isZero();
      assertThat(rms(channel, 0, 4)).isLessThan(0.01);
      assertThat(rms(channel, 0, Wave.lengthOf(0.05))).isGreaterThan(0.005);
      assertThat(rms(channel, channel.length - Wave.lengthOf(0.01), channel.length))
          .isLessThan(0.002);
      assertThat(channel.length).isLessThan(Wave.lengthOf(4));
    }
  }

  @ParameterizedTest
  @MethodSource("tracks")
  void aTrackLoopsWithNoGapOrClick(String track) throws Exception {
    for (float[] channel : read(track)) {
      int end = channel.length;
      double sharpestBefore = 0;
      for (int i = end - Wave.lengthOf(0.02); i < end - 1; i++) {
        sharpestBefore = Math.max(sharpestBefore, bend(channel[i - 1], channel[i], channel[i + 1]));
      }
      assertThat(bend(channel[end - 2], channel[end - 1], channel[0])).isLessThan(sharpestBefore);
      assertThat(rms(channel, end - Wave.lengthOf(0.01), end)).isGreaterThan(0.003);
      assertThat(rms(channel, 0, Wave.lengthOf(0.01))).isGreaterThan(0.003);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "monster-block/music, 132, 32, 2",
    "monster-block/title, 108, 24, 0",
    "odd-arms/music, 150, 48, 12",
    "odd-arms/menu, 100, 24, 0"
  })
  void aTrackIsWholeBarsLastsOver45SecondsAndHasThreeSectionsThatDiffer(
      String track, double tempo, int bars, int firstBar) throws Exception {
    float[] channel = read(track)[0];
    double bar = 4 * 60 / tempo;
    assertThat(channel.length)
        .isEqualTo(Wave.lengthOf(bars * bar))
        .isGreaterThan(Wave.lengthOf(45));
    double[][] sections = new double[3][];
    for (int n = 0; n < sections.length; n++) {
      int from = Wave.lengthOf((firstBar + 8 * n) * bar);
      sections[n] =
          spectrum(new Wave(Arrays.copyOfRange(channel, from, from + Wave.lengthOf(8 * bar))));
    }
    for (int n = 0; n < sections.length; n++) {
      double[] one = sections[n];
      double[] next = sections[(n + 1) % sections.length];
      assertThat(
              IntStream.range(0, one.length)
                  .mapToDouble(i -> Math.abs(one[i] - next[i]))
                  .max()
                  .orElseThrow())
          .as("decibels between sections %d and the next, in some band", n + 1)
          .isGreaterThan(3);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"hit", "collapse", "stomp", "blast", "grab", "throw", "combo", "tick"})
  void whatMattersIsLouderThanTheMusicEverIs(String effect) throws Exception {
    assertThat(new Wave(read("monster-block/" + effect)[0]).loudness())
        .isGreaterThan(new Wave(read("monster-block/music")[0]).loudness());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"hit", "pop", "crystal", "shot-rocket", "shot-toast", "shot-tea", "shot-bubble"})
  void whatRepeatsAllThroughAFightIsShortAndSofterThanTheMusic(String effect) throws Exception {
    float[] channel = read("odd-arms/" + effect)[0];
    int tail = Math.min(Wave.lengthOf(0.2), channel.length - 1);
    assertThat(rms(channel, tail, channel.length)).isLessThan(0.01);
    assertThat(new Wave(channel).loudness())
        .isLessThan(0.7 * new Wave(read("odd-arms/music")[0]).loudness());
  }

  @Test
  void theMixerFindsABakedSound() throws Exception {
    Mixer mixer = new Mixer();
    mixer.play(new SoundId("shell", "select"));
    float[] mix = new float[2 * Wave.RATE];
    mixer.mix(mix);
    float[] baked = Arrays.copyOf(read("shell/select")[0], Wave.RATE);
    assertThat(rms(mix, 0, mix.length)).isCloseTo(rms(baked, 0, baked.length), within(0.003));
  }

  @Test
  void anotherBakeGivesTheSameBytes() throws IOException {
    Recipe recipe =
        Recipe.all().stream().filter(r -> r.name().equals("win")).findAny().orElseThrow();
    ByteArrayOutputStream again = new ByteArrayOutputStream();
    recipe.sound().get().write(again);
    try (InputStream baked = getClass().getResourceAsStream("/" + recipe.file())) {
      assertThat(baked).hasBinaryContent(again.toByteArray());
    }
  }

  @Test
  void aSoundIsBakedAgainOnlyWhenAClassIsNewer(@TempDir Path classes) throws IOException {
    Path folder = Files.createDirectories(classes.resolve("toybench/assets/sound"));
    Path compiled = Files.createFile(folder.resolve("Bank.class"));
    Files.setLastModifiedTime(compiled, FileTime.fromMillis(2000));
    AtomicInteger bakes = new AtomicInteger();
    Recipe recipe =
        new Recipe(
            "test",
            "ping",
            () -> Stereo.effect(Wave.ping(440 * bakes.incrementAndGet(), 0.1), 0, -20));
    BakeSounds.bake(List.of(recipe), classes);
    BakeSounds.bake(List.of(recipe), classes);
    assertThat(bakes).hasValue(1);
    Files.setLastModifiedTime(classes.resolve(recipe.file()), FileTime.fromMillis(1000));
    BakeSounds.bake(List.of(recipe), classes);
    assertThat(bakes).hasValue(2);
  }

  private static float[][] read(String sound) throws Exception {
    try (AudioInputStream wav =
        AudioSystem.getAudioInputStream(
            BakedSoundsTest.class.getResource("/toybench/sounds/" + sound + ".wav"))) {
      ShortBuffer pcm =
          ByteBuffer.wrap(wav.readAllBytes()).order(ByteOrder.LITTLE_ENDIAN).asShortBuffer();
      float[][] channels = new float[2][pcm.limit() / 2];
      for (int i = 0; i < pcm.limit(); i++) {
        channels[i % 2][i / 2] = pcm.get(i) / 32768f;
      }
      return channels;
    }
  }

  /** Decibels in bands half an octave apart. */
  private static double[] spectrum(Wave wave) {
    return IntStream.range(0, 14)
        .mapToObj(band -> wave.bandPass(100 * Math.pow(2, band / 2.0), 4).samples())
        .mapToDouble(band -> 20 * Math.log10(rms(band, 0, band.length)))
        .toArray();
  }

  private static double bend(float before, float at, float after) {
    return Math.abs(before - 2 * at + after);
  }

  private static double rms(float[] samples, int from, int to) {
    return Math.sqrt(
        IntStream.range(from, to)
            .mapToDouble(i -> samples[i] * samples[i])
            .average()
            .orElseThrow());
  }
}
