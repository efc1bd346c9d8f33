package toybench.games.bisonlaunch.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Ticks;
import toybench.games.bisonlaunch.rules.Flight;
import toybench.games.bisonlaunch.rules.Happening;
import toybench.games.bisonlaunch.rules.Strip;
import toybench.games.bisonlaunch.rules.Thing;
import toybench.games.bisonlaunch.rules.spec.Tile;
import toybench.games.bisonlaunch.view.SoundCues.Effect;
import toybench.ui.sound.SoundLog;
import toybench.ui.sound.cue.Cue;

class SoundsTest {
  private final SoundCues cues = new SoundCues();
  private final SoundLog log = new SoundLog();

  @Test
  void eachHappeningGivesItsSound() {
    assertThat(effects(new Happening.Launched(0.6))).containsExactly(Effect.LAUNCH);
    assertThat(effects(new Happening.Launched(1))).containsExactly(Effect.LAUNCH, Effect.CHEER);
    assertThat(effects(new Happening.Dived())).containsExactly(Effect.IGNITE);
    assertThat(effects(new Happening.Sputtered())).containsExactly(Effect.SPUTTER);
    assertThat(effects(new Happening.Bumped(0, 10, false))).containsExactly(Effect.BUMP);
    assertThat(effects(new Happening.Bumped(0, 0.5, false))).isEmpty();
    assertThat(effects(new Happening.Bumped(0, 40, true))).containsExactly(Effect.SLAM);
    assertThat(effects(new Happening.Stopped())).containsExactly(Effect.STOP);
  }

  @ParameterizedTest
  @CsvSource({"RED_BEAR, BOUNCE", "COIN, COIN", "CAN, CAN", "CAR, CRASH", "SWEET, SWEET"})
  void eachThingHasItsSoundAndOnlyAnEnemyIsSlammed(Tile tile, Effect effect) {
    assertThat(effects(new Happening.Hit(thing(tile), false))).containsExactly(effect);
    assertThat(effects(new Happening.Hit(thing(tile), true)))
        .isEqualTo(tile.enemy() ? List.of(effect, Effect.SLAM) : List.of(effect));
  }

  @Test
  void bearsSquashedTogetherAreHeardOnce() {
    Happening squashed = new Happening.Squashed(thing(Tile.BLUE_BEAR));
    assertThat(effects(squashed, squashed, squashed)).containsExactly(Effect.SQUASH);
  }

  @Test
  void boingsThatFollowEachOtherDifferInPitch() {
    assertThat(Stream.generate(() -> pitchOf(Tile.RED_BEAR)).limit(5)).doesNotHaveDuplicates();
  }

  @Test
  void aRowOfCoinsClimbsToAnOctaveAndAPauseSendsItBackDown() {
    assertThat(Stream.generate(() -> pitchOf(Tile.COIN)).limit(12))
        .isSorted()
        .startsWith(1.0)
        .endsWith(2.0, 2.0);
    assertThat(cuesOfASecond(0)).isEmpty();
    assertThat(pitchOf(Tile.COIN)).isOne();
  }

  @Test
  void aSlideScrapesFourTimesASecondAndFadesAsHeSlows() {
    List<Cue<Effect>> fast = cuesOfASecond(20);
    assertThat(fast).hasSize(4).allMatch(cue -> cue.effect() == Effect.SCRAPE);
    assertThat(cuesOfASecond(2).getFirst().gain()).isLessThan(fast.getFirst().gain());
  }

  @Test
  void theBandStartsAtTheLaunchAndStopsOnlyForANewBest() {
    Flight flight = Strip.flight(".");
    try (Sounds sounds = new Sounds(log)) {
      sounds.enterTitle();
      sounds.enterPlay();
      sounds.onTick(flight);
      assertThat(log.music()).containsExactly("title");
      flight.step(Strip.PRESS);
      sounds.onTick(flight);
      Strip.until(flight, InputFrame.NONE, Happening.Stopped.class);
      sounds.setBest(flight.score());
      sounds.enterResult(flight);
      assertThat(log.music()).containsExactly("title", "flight");
      sounds.setBest(flight.score() - 1);
      sounds.enterResult(flight);
      sounds.advance(3);
      assertThat(log.music()).containsExactly("title", "flight", "silence", "flight");
    }
  }

  private static Thing thing(Tile tile) {
    return new Thing(1, tile, 0, 1);
  }

  private List<Effect> effects(Happening... happenings) {
    return cues.afterTick(List.of(happenings), 0).stream().map(Cue::effect).toList();
  }

  private double pitchOf(Tile tile) {
    return cues.afterTick(List.of(new Happening.Hit(thing(tile), false)), 0).getFirst().pitch();
  }

  private List<Cue<Effect>> cuesOfASecond(double scrapeSpeed) {
    List<Cue<Effect>> heard = new ArrayList<>();
    for (int tick = 0; tick < Ticks.of(1); tick++) {
      heard.addAll(cues.afterTick(List.of(), scrapeSpeed));
    }
    return heard;
  }
}
