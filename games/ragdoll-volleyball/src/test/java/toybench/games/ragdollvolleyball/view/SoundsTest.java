package toybench.games.ragdollvolleyball.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import toybench.engine.content.Content;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Outcome;
import toybench.engine.sim.RunSetup;
import toybench.engine.sim.Ticks;
import toybench.games.ragdollvolleyball.RagdollVolleyball;
import toybench.games.ragdollvolleyball.rules.Happening;
import toybench.games.ragdollvolleyball.rules.Limb;
import toybench.games.ragdollvolleyball.rules.Match;
import toybench.games.ragdollvolleyball.rules.Rival;
import toybench.games.ragdollvolleyball.rules.Side;
import toybench.games.ragdollvolleyball.rules.Surface;
import toybench.games.ragdollvolleyball.view.SoundCues.Effect;
import toybench.ui.sound.SoundLog;
import toybench.ui.sound.cue.Cue;

class SoundsTest {
  private static final RagdollVolleyball GAME = new RagdollVolleyball();
  private static final Content ONE_POINT =
      GAME.content().builtIn().tuned(Map.of("match.points", 1.0));
  private static final Match UNPLAYED = match(Rival.EASY);

  private final SoundLog log = new SoundLog();

  @Test
  void eachHappeningGivesItsSound() {
    assertThat(effects(new Happening.ServeReady(Side.LEFT))).containsExactly(Effect.SERVE_WHISTLE);
    assertThat(effects(new Happening.Leap(Side.LEFT))).containsExactly(Effect.LEAP);
    assertThat(effects(new Happening.Thump(Side.LEFT, Limb.HEAD, Surface.WALL, 0, 0, 1)))
        .containsExactly(Effect.THUMP);
    assertThat(Stream.of(Surface.FLOOR, Surface.WALL, Surface.NET))
        .flatMap(surface -> effects(new Happening.Bounce(surface, 0, 0, 1)))
        .containsExactly(Effect.BALL_FLOOR, Effect.BALL_WALL, Effect.BALL_NET);
  }

  @ParameterizedTest
  @CsvSource({"HEAD, BONK", "TORSO, BOING", "LEFT_LOWER_ARM, SLAP", "RIGHT_UPPER_LEG, KICK"})
  void eachLimbHasItsSoundAndAHardHitAddsASpike(Limb limb, Effect effect) {
    assertThat(effects(new Happening.Hit(Side.LEFT, limb, 0, 0, 0.5, 1))).containsExactly(effect);
    assertThat(effects(new Happening.Hit(Side.LEFT, limb, 0, 0, 1, 1)))
        .containsExactly(effect, Effect.SPIKE);
  }

  @Test
  void aHitGrowsWithItsStrengthClimbsWithItsTouchAndIsPannedToItsPlace() {
    assertThat(header(0, 0.8, 1).gain()).isGreaterThan(header(0, 0.2, 1).gain());
    assertThat(header(0, 0.5, 2).pitch()).isGreaterThan(header(0, 0.5, 1).pitch());
    assertThat(header(-3, 0.5, 1).pan()).isNegative();
  }

  @ParameterizedTest
  @CsvSource({"EASY, LEFT, CHEER", "EASY, RIGHT, OOH", "HUMAN, RIGHT, CHEER"})
  void theCrowdCheersAPersonAndGroansAtTheComputer(Rival rival, Side winner, Effect crowd) {
    Happening point = new Happening.Point(winner, Happening.Reason.FLOOR, 2);
    assertThat(new SoundCues().afterTick(List.of(point), match(rival)))
        .map(Cue::effect)
        .containsExactly(Effect.POINT_WHISTLE, crowd);
  }

  @Test
  void aThumpOnEveryTickIsHeardTenTimesASecondAtSeveralPitches() {
    SoundCues cues = new SoundCues();
    Happening thump = new Happening.Thump(Side.LEFT, Limb.TORSO, Surface.FLOOR, 0, 0, 1);
    List<Cue<Effect>> heard = new ArrayList<>();
    for (int tick = 0; tick < Ticks.of(1); tick++) {
      heard.addAll(cues.afterTick(List.of(thump), UNPLAYED));
    }
    assertThat(heard).hasSize(10);
    assertThat(heard.stream().map(Cue::pitch).distinct()).hasSize(5);
  }

  @Test
  void theStingWaitsForTheWhistleAndAQuickRematchDropsIt() {
    Match match = match(Rival.HUMAN);
    for (int tick = 0; tick < Ticks.of(60) && match.outcome() == Outcome.RUNNING; tick++) {
      match.step(InputFrame.NONE);
    }
    try (Sounds sounds = new Sounds(log)) {
      sounds.enterPlay();
      sounds.enterResult(match);
      assertThat(effectsPlayedIn(sounds, 0.5)).isEmpty();
      assertThat(effectsPlayedIn(sounds, 0.5)).containsExactly("win");
      assertThat(log.music()).containsExactly("music", "silence");
      assertThat(effectsPlayedIn(sounds, 3)).isEmpty();
      assertThat(log.music()).endsWith("music");
      sounds.enterResult(match);
      sounds.enterPlay();
      assertThat(log.music()).endsWith("music");
      assertThat(effectsPlayedIn(sounds, 2)).isEmpty();
    }
  }

  private static Match match(Rival rival) {
    Map<String, String> options = Map.of(Rival.OPTION, rival.toString());
    return new Match(ONE_POINT, RunSetup.choose(GAME, ONE_POINT, 1, null, options));
  }

  private static List<Effect> effects(Happening happening) {
    return new SoundCues()
        .afterTick(List.of(happening), UNPLAYED).stream().map(Cue::effect).toList();
  }

  private static Cue<Effect> header(double x, double strength, int touch) {
    Happening hit = new Happening.Hit(Side.LEFT, Limb.HEAD, x, 2, strength, touch);
    return new SoundCues().afterTick(List.of(hit), UNPLAYED).getFirst();
  }

  private List<String> effectsPlayedIn(Sounds sounds, double seconds) {
    return log.effectsDuring(() -> sounds.advance(seconds));
  }
}
