package toybench.ui.sound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;

class MixerTest {
  private static final Offset<Double> CLOSE = within(0.002);

  private final Shelf shelf = new Shelf();
  private final Mixer mixer = shelf.mixer;

  @Test
  void anEffectPlaysOnceAtItsBakedLevelAndPitch() {
    mixer.play(shelf.tone("beep", 440, 0.5, 1));
    float[] heard = shelf.listen(1.01);
    assertThat(peak(heard)).isCloseTo(0.5, CLOSE);
    assertThat(cycles(heard)).isEqualTo(440);
    assertThat(peak(shelf.listen(1))).isZero();
  }

  @Test
  void gainPitchAndPanApply() {
    mixer.play(shelf.tone("beep", 440, 0.5, 2), 0.5, 1.5, -1);
    float[] heard = shelf.listen(1);
    assertThat(peak(heard)).isCloseTo(0.25 * Math.sqrt(2), CLOSE);
    assertThat(cycles(heard)).isCloseTo(660, within(1));
    float[] frame = new float[2];
    mixer.mix(frame);
    assertThat(frame[1]).isZero();
  }

  @Test
  void repeatsVaryALittleInPitch() {
    SoundId beep = shelf.tone("beep", 1000, 0.5, 1);
    List<Integer> pitches = new ArrayList<>();
    for (int i = 0; i < 8; i++) {
      mixer.play(beep);
      pitches.add(2 * cycles(shelf.listen(0.5)));
      shelf.listen(0.6);
    }
    assertThat(pitches).allSatisfy(hertz -> assertThat(hertz).isBetween(970, 1030));
    assertThat(pitches.stream().distinct()).hasSizeGreaterThan(4);
  }

  @Test
  void oneEffectIsCappedAndGivesWayWithoutAClick() {
    SoundId hum = shelf.steady("hum", 0.1);
    float last = 0;
    for (int i = 0; i < 12; i++) {
      mixer.play(hum);
      float[] heard = shelf.listen(0.05);
      assertThat(Math.max(largestStep(heard), Math.abs(heard[0] - last))).isLessThan(0.001);
      last = heard[heard.length - 1];
    }
    assertThat((double) last).isCloseTo(0.1 * Mixer.MAX_OF_ONE_EFFECT, CLOSE);
  }

  @Test
  void nothingPilesUpWhileNoDevicePulls() {
    List<SoundId> hums = new ArrayList<>();
    for (int i = 0; i < 40; i++) {
      hums.add(shelf.steady("hum" + i, 0.01));
    }
    for (int i = 0; i < 10_000; i++) {
      mixer.play(hums.get(i % hums.size()));
      mixer.playMusic(hums.get(i % hums.size()));
    }
    assertThat(shelf.levelAfter(0.3)).isCloseTo(0.01 * (Mixer.MAX_EFFECTS + 1), CLOSE);
  }

  @Test
  void soundsLoadOffTheCallersThreadAndStartWhenReady() {
    mixer.playMusic(shelf.steady("track", 0.4));
    mixer.play(shelf.steady("hum", 0.2));
    assertThat(shelf.reads).isEmpty();
    assertThat(peak(shelf.listenWithoutLoading(0.5))).isZero();
    assertThat(shelf.levelAfter(0.5)).isCloseTo(0.6, CLOSE);
  }

  @Test
  void aTrackStartsOnItsFirstSliceAndWaitsForTheRest() throws IOException {
    mixer.playMusic(shelf.file("track", encodedTone(440, 3)));
    shelf.background.remove().run();
    float[] early = shelf.listenWithoutLoading(1);
    assertThat(peak(early)).isGreaterThan(0.4);
    assertThat(peak(shelf.listenWithoutLoading(1))).isZero();
    assertThat(cycles(shelf.listen(1))).isCloseTo(440, within(3));
  }

  @Test
  void anEffectDoesNotWaitForAllOfATrackToLoad() throws IOException {
    mixer.preload(List.of(shelf.file("track", encodedTone(440, 3))));
    mixer.play(shelf.steady("hum", 0.2));
    shelf.background.remove().run();
    shelf.background.remove().run();
    assertThat(peak(shelf.listenWithoutLoading(0.1))).isCloseTo(0.2, CLOSE);
    assertThat(shelf.background).hasSize(1);
  }

  @Test
  void musicLoopsWithNoGap() {
    startMusic(shelf.tone("track", 100, 0.5, 0.25));
    float[] first = shelf.listen(0.25);
    assertThat(peak(first)).isCloseTo(0.5, CLOSE);
    assertThat(largestStep(first)).isLessThan(0.0075);
    assertThat(shelf.listen(0.25)).isEqualTo(first);
  }

  @Test
  void theTrackThatIsPlayingIsNotRestarted() {
    SoundId slope = shelf.put("slope", 4, t -> t / 5);
    startMusic(slope);
    mixer.playMusic(slope);
    assertThat(shelf.levelAfter(1)).isCloseTo(2.0 / 5, CLOSE);
  }

  @Test
  void tracksCrossFadeAndStopWithoutAClick() {
    startMusic(shelf.steady("first", 0.4));
    mixer.playMusic(shelf.steady("second", -0.3));
    float[] across = shelf.listen(1);
    assertThat((double) across[0]).isCloseTo(0.4, CLOSE);
    assertThat(largestStep(across)).isLessThan(0.001);
    assertThat(shelf.levelAfter(0.01)).isCloseTo(-0.3, CLOSE);
    mixer.stopMusic();
    assertThat(largestStep(shelf.listen(1))).isLessThan(0.001);
    assertThat(peak(shelf.listen(0.1))).isZero();
  }

  @Test
  void volumesDuckingAndMuteAreRampedAndCombine() {
    startMusic(shelf.steady("track", 0.4));
    mixer.play(shelf.steady("hum", 0.2));
    assertRampsTo(0.6, () -> {});
    assertRampsTo(0.1 + 0.2, () -> mixer.setMusicVolume(0.5));
    assertRampsTo(0.1 + 0.05, () -> mixer.setEffectsVolume(0.5));
    assertRampsTo(0.1 * Mixer.DUCKED_GAIN + 0.05, () -> mixer.duckMusic(true));
    assertRampsTo(0, () -> mixer.setMuted(true));
    assertRampsTo(0, () -> mixer.duckMusic(false));
    assertRampsTo(0.1 + 0.05, () -> mixer.setMuted(false));
  }

  @Test
  void anAppThatStartsMutedMakesNoSound() {
    mixer.setMuted(true);
    mixer.play(shelf.tone("beep", 440, 0.5, 1));
    assertThat(peak(shelf.listen(0.2))).isZero();
  }

  @Test
  void theLimiterTurnsALoudWaveDownWholeAndThenRecovers() {
    mixer.play(shelf.tone("loud", 60, 0.9, 1), 4, 1, 0);
    shelf.listen(0.2);
    float[] heard = shelf.listen(0.5);
    assertThat(peak(heard)).isBetween(0.9, 0.96);
    // A wave that had lost its tops would be far steeper between them.
    assertThat(largestStep(heard)).isLessThan(2 * Math.PI * 60 / Mixer.RATE);
    mixer.play(shelf.steady("hum", 0.2));
    assertThat(shelf.levelAfter(1)).isCloseTo(0.2, CLOSE);
  }

  @Property(tries = 30, seed = "1")
  void nothingClipsWhateverIsPlayed(@ForAll long seed) {
    Shelf any = new Shelf();
    Random random = new Random(seed);
    double[] numbers = {0, 0.5, 1, 3, -7, 1e9, Double.NaN, Double.POSITIVE_INFINITY};
    for (int i = 0; i < 40; i++) {
      any.mixer.play(
          any.put("noise" + i, 0.05, _ -> 2 * random.nextDouble() - 1),
          numbers[random.nextInt(numbers.length)],
          numbers[random.nextInt(numbers.length)],
          numbers[random.nextInt(numbers.length)]);
      assertThat(peak(any.listen(random.nextDouble() * 0.03))).isLessThan(0.99);
    }
  }

  @Test
  void aMissingOrDamagedSoundIsSilentAndLoggedOnce() throws IOException {
    byte[] whole = encodedTone(440, 1);
    List<SoundId> broken =
        List.of(
            new SoundId("test", "missing"),
            shelf.file("empty", new byte[0]),
            shelf.file("garbage", new byte[500]),
            shelf.file("short", Arrays.copyOf(whole, whole.length / 2)));
    for (int round = 0; round < 2; round++) {
      for (SoundId id : broken) {
        mixer.play(id);
        mixer.playMusic(id);
        assertThat(peak(shelf.listen(0.1))).isZero();
      }
      mixer.unload("test");
    }
    assertThat(shelf.log).hasSize(broken.size());
    assertThat(shelf.log.getFirst()).contains("test/missing.sound", "no such file");
    assertThat(shelf.log.getLast()).contains("cut short");
  }

  @Test
  void aPreloadedSoundIsReadOnceUntilItsBankIsUnloaded() {
    SoundId hum = shelf.steady("hum", 0.1);
    mixer.preload(List.of(hum));
    assertThat(shelf.reads).isEmpty();
    shelf.finishLoading();
    mixer.unload("another");
    mixer.play(hum);
    shelf.finishLoading();
    assertThat(shelf.reads).containsExactly(hum);
    mixer.unload("test");
    mixer.play(hum);
    shelf.finishLoading();
    assertThat(shelf.reads).containsExactly(hum, hum);
  }

  @Test
  void unloadingFadesOutOnlyThatBank() {
    SoundId other = new SoundId("other", "hum");
    shelf.sources.put(other, shelf.sources.get(shelf.steady("copy", 0.1)));
    mixer.play(other);
    mixer.play(shelf.steady("hum", 0.2));
    startMusic(shelf.steady("track", 0.4));
    mixer.unload("test");
    assertThat(largestStep(shelf.listen(1))).isLessThan(0.001);
    assertThat(shelf.levelAfter(0.1)).isCloseTo(0.1, CLOSE);
  }

  @Test
  void mixingAllocatesNothing() {
    startMusic(shelf.tone("track", 100, 0.9, 0.25));
    mixer.play(shelf.tone("beep", 440, 0.9, 4), 2, 1.1, 0.3);
    shelf.finishLoading();
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    float[] buffer = new float[512];
    long before = threads.getCurrentThreadAllocatedBytes();
    int calls = 2000;
    for (int i = 0; i < calls; i++) {
      mixer.mix(buffer);
    }
    // The JVM itself allocates a little, once, when it compiles a method.
    assertThat((threads.getCurrentThreadAllocatedBytes() - before) / calls).isLessThan(8);
  }

  private void startMusic(SoundId track) {
    mixer.playMusic(track);
    shelf.listen(1);
  }

  private void assertRampsTo(double level, Runnable change) {
    change.run();
    float[] heard = shelf.listen(0.3);
    assertThat(largestStep(heard)).isLessThan(0.001);
    assertThat((double) heard[heard.length - 1]).isCloseTo(level, CLOSE);
  }

  private static byte[] encodedTone(double hertz, double seconds) throws IOException {
    return SoundFile.encode(
        Shelf.frames(seconds, t -> 0.5 * Math.sin(2 * Math.PI * hertz * t)), true);
  }

  private static double peak(float[] samples) {
    double peak = 0;
    for (float sample : samples) {
      peak = Math.max(peak, Math.abs(sample));
    }
    return peak;
  }

  private static double largestStep(float[] samples) {
    double step = 0;
    for (int i = 1; i < samples.length; i++) {
      step = Math.max(step, Math.abs(samples[i] - samples[i - 1]));
    }
    return step;
  }

  private static int cycles(float[] samples) {
    int cycles = 0;
    for (int i = 1; i < samples.length; i++) {
      cycles += samples[i - 1] <= 0 && samples[i] > 0 ? 1 : 0;
    }
    return cycles;
  }
}
