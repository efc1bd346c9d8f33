package toybench.assets.sound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import toybench.assets.sound.banks.Recipe;
import toybench.assets.sound.synth.Stereo;
import toybench.assets.sound.synth.Wave;
import toybench.ui.sound.Mixer;
import toybench.ui.sound.SoundFile;
import toybench.ui.sound.SoundId;

/** Decodes the files that the build has baked, so it checks what a player hears. */
class BakedSoundsTest {
  private static final List<String> TRACKS =
      List.of(
          "monster-block/music",
          "monster-block/title",
          "odd-arms/music",
          "odd-arms/menu",
          "lightkeeper/title",
          "lightkeeper/forest",
          "lightkeeper/cave",
          "lightkeeper/factory",
          "lightkeeper/sky",
          "lightkeeper/boss",
          "ragdoll-volleyball/music",
          "circuit-puzzle/calm",
          "circuit-puzzle/urgent",
          "mouse-house/race",
          "mouse-house/title",
          "bison-launch/flight",
          "bison-launch/title");
  private static final Map<String, short[]> DECODED = new HashMap<>();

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
      assertThat(Math.max(levels.getMax(), -levels.getMin())).isBetween(0.1, 0.95);
      assertThat(levels.getAverage()).isCloseTo(0, within(0.001));
    }
  }

  @ParameterizedTest
  @MethodSource("toybench.assets.sound.banks.Recipe#all")
  void beforeEncodingASoundHasADecibelToSpareAndAnEffectStartsFromZero(Recipe recipe)
      throws Exception {
    short[] frames = unencoded(recipe);
    int peak = IntStream.range(0, frames.length).map(i -> Math.abs(frames[i])).max().orElseThrow();
    assertThat(peak / 32768.0).isBetween(0.1, 0.895);
    if (!TRACKS.contains(recipe.bank() + "/" + recipe.name())) {
      assertThat(Arrays.copyOf(frames, 2)).containsOnly((short) 0);
    }
  }

  @ParameterizedTest
  @MethodSource("effects")
  void anEffectStartsPromptlyFromSilenceAndDiesAway(String sound) throws Exception {
    for (float[] channel : read(sound)) {
      // The codec smears a trace of the attack back onto the first frame.
      assertThat(channel[0]).isCloseTo(0, within(0.006f));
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
    "odd-arms/menu, 100, 24, 0",
    "ragdoll-volleyball/music, 124, 24, 0",
    "circuit-puzzle/calm, 80, 24, 0",
    "bison-launch/flight, 168, 32, 0",
    "mouse-house/race, 176, 40, 0",
    "mouse-house/title, 112, 24, 0"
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
  @CsvSource({
    "lightkeeper/title, 95, 12, 8",
    "lightkeeper/forest, 127, 16, 8",
    "lightkeeper/cave, 95, 12, 8",
    "lightkeeper/factory, 127, 16, 8",
    "lightkeeper/sky, 95, 12, 8",
    "lightkeeper/boss, 159, 20, 12",
    "bison-launch/title, 124, 16, 8",
    "circuit-puzzle/urgent, 120, 20, 16"
  })
  void aShortTrackIsWholeBarsLastsOver30SecondsAndItsBridgeDiffersFromItsTheme(
      String track, double tempo, int bars, int bridgeBar) throws Exception {
    float[] channel = read(track)[0];
    double bar = 4 * 60 / tempo;
    assertThat(channel.length)
        .isEqualTo(Wave.lengthOf(bars * bar))
        .isGreaterThan(Wave.lengthOf(30));
    int split = Wave.lengthOf(bridgeBar * bar);
    double[] theme = spectrum(new Wave(Arrays.copyOf(channel, split)));
    double[] bridge = spectrum(new Wave(Arrays.copyOfRange(channel, split, channel.length)));
    assertThat(IntStream.range(0, theme.length).mapToDouble(i -> Math.abs(theme[i] - bridge[i])))
        .anyMatch(decibels -> decibels > 3);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "jump",
        "wall-jump",
        "land",
        "coin",
        "step-forest",
        "step-cave",
        "step-factory",
        "step-sky"
      })
  void whatRepeatsAllThroughALevelIsShortAndSofterThanTheMusic(String effect) throws Exception {
    float[] channel = read("lightkeeper/" + effect)[0];
    assertThat(channel.length).isLessThan(Wave.lengthOf(0.3));
    assertThat(new Wave(channel).loudness())
        .isLessThan(0.7 * new Wave(read("lightkeeper/forest")[0]).loudness());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"hurt", "boss-roar", "boss-windup", "boss-attack", "boss-hit", "boss-down"})
  void aBossFightIsHeardOverItsMusic(String effect) throws Exception {
    assertThat(new Wave(read("lightkeeper/" + effect)[0]).loudness())
        .isGreaterThan(new Wave(read("lightkeeper/boss")[0]).loudness());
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

  @ParameterizedTest
  @ValueSource(strings = {"connect", "hazard", "cut", "repair", "solved"})
  void whatMattersOnABoardIsHeardOverTheUrgentMusic(String effect) throws Exception {
    assertThat(new Wave(read("circuit-puzzle/" + effect)[0]).loudness())
        .isGreaterThan(new Wave(read("circuit-puzzle/urgent")[0]).loudness());
  }

  @ParameterizedTest
  @CsvSource({"jump, 0.2", "land, 0.2", "skid, 0.4"})
  void whatRepeatsAllThroughARaceIsShortAndSofterThanTheMusic(String effect, double seconds)
      throws Exception {
    float[] channel = read("mouse-house/" + effect)[0];
    assertThat(channel.length).isLessThan(Wave.lengthOf(seconds));
    assertThat(new Wave(channel).loudness())
        .isLessThan(0.7 * new Wave(read("mouse-house/race")[0]).loudness());
  }

  @Test
  void whatMattersInARaceIsHeardOverItsMusic() throws Exception {
    double music = new Wave(read("mouse-house/race")[0]).loudness();
    for (String effect : List.of("cheese", "toaster", "trap", "bonk", "thud", "checkpoint", "go")) {
      assertThat(new Wave(read("mouse-house/" + effect)[0]).loudness())
          .as(effect)
          .isGreaterThan(music);
    }
  }

  @Test
  @Timeout(60)
  void theMixerFindsABakedSound() throws Exception {
    Mixer mixer = new Mixer();
    mixer.play(new SoundId("shell", "select"));
    float[] mix = new float[512];
    // It is decoded on another thread.
    while (rms(mix, 0, mix.length) == 0) {
      Thread.sleep(1);
      mixer.mix(mix);
    }
    mixer.mix(mix);
    assertThat(rms(mix, 0, mix.length)).isGreaterThan(0.01);
  }

  @Test
  void anotherBakeGivesTheSameBytes() throws IOException {
    Recipe recipe =
        Recipe.all().stream().filter(r -> r.name().equals("win")).findAny().orElseThrow();
    assertThat(baked(recipe.id()))
        .isEqualTo(SoundFile.encode(recipe.sound().get().frames(), false));
  }

  @Test
  void noBankShipsMoreThanThreeMegabytesNorCircuitPuzzlesMoreThanTwo() throws IOException {
    Map<String, Integer> bytes = new HashMap<>();
    for (Recipe recipe : Recipe.all()) {
      bytes.merge(recipe.bank(), baked(recipe.id()).length, Integer::sum);
    }
    assertThat(bytes).allSatisfy((_, size) -> assertThat(size).isLessThan(3_000_000));
    assertThat(bytes.get("circuit-puzzle")).isLessThan(2_000_000);
  }

  @Test
  void soundsAreBakedAgainOnlyWhenTheirCodeChanges(@TempDir Path classes, @TempDir Path wavs)
      throws IOException {
    Path folder = Files.createDirectories(classes.resolve("toybench/assets/sound"));
    Path compiled = Files.writeString(folder.resolve("Bank.class"), "first");
    AtomicInteger bakes = new AtomicInteger();
    Recipe kept =
        new Recipe(
            "test",
            "kept",
            () -> Stereo.effect(Wave.ping(440 * bakes.incrementAndGet(), 0.1), 0, -20));
    Recipe dropped =
        new Recipe("test", "dropped", () -> Stereo.effect(Wave.ping(440, 0.1), 0, -20));
    BakeSounds.bake(List.of(kept, dropped), classes, wavs);
    Files.writeString(compiled, "first");
    BakeSounds.bake(List.of(kept, dropped), classes, wavs);
    assertThat(bakes).hasValue(1);
    Files.writeString(compiled, "second");
    BakeSounds.bake(List.of(kept), classes, wavs);
    assertThat(bakes).hasValue(2);
    assertThat(classes.resolve(dropped.id().resource())).doesNotExist();
  }

  private static byte[] baked(SoundId id) throws IOException {
    try (InputStream file = BakedSoundsTest.class.getResourceAsStream("/" + id.resource())) {
      return file.readAllBytes();
    }
  }

  private static float[][] read(String sound) throws IOException {
    if (!DECODED.containsKey(sound)) {
      String[] names = sound.split("/", -1);
      DECODED.put(sound, SoundFile.decode(baked(new SoundId(names[0], names[1]))));
    }
    short[] stereo = DECODED.get(sound);
    float[][] channels = new float[2][stereo.length / 2];
    for (int i = 0; i < stereo.length; i++) {
      channels[i % 2][i / 2] = stereo[i] / 32768f;
    }
    return channels;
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

  /** From the WAV copy that the build leaves, since making every sound again is slow. */
  private static short[] unencoded(Recipe recipe) throws Exception {
    Path classes =
        Path.of(BakeSounds.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    Path wav = classes.resolveSibling("wav").resolve(recipe.bank()).resolve(recipe.name() + ".wav");
    try (AudioInputStream stream = AudioSystem.getAudioInputStream(wav.toFile())) {
      ShortBuffer samples =
          ByteBuffer.wrap(stream.readAllBytes()).order(ByteOrder.LITTLE_ENDIAN).asShortBuffer();
      short[] frames = new short[samples.remaining()];
      samples.get(frames);
      return frames;
    }
  }
}
