package toybench.games.mousehouse.view;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static toybench.ui.sound.SoundLog.SILENCE;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import toybench.engine.content.Content;
import toybench.engine.json.JsonSource;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Outcome;
import toybench.engine.sim.RunSetup;
import toybench.engine.sim.Ticks;
import toybench.engine.sim.Vec2;
import toybench.games.mousehouse.MouseHouse;
import toybench.games.mousehouse.rules.Race;
import toybench.games.mousehouse.rules.mouse.Happening;
import toybench.games.mousehouse.rules.spec.Mode;
import toybench.games.mousehouse.view.SoundCues.Effect;
import toybench.ui.sound.SoundLog;
import toybench.ui.sound.cue.Cue;

class SoundsTest {
  private static final MouseHouse GAME = new MouseHouse();
  private static final Content BUILT_IN = GAME.content().builtIn();
  private static final String CORRIDOR =
      """
      {"format": "toybench/mouse-house/course", "version": 1, "name": {"en": "Corridor"},
       "room": {"decor": "kitchen", "width": 40, "depth": 20, "height": 10},
       "pieces": [
         {"kind": "start", "at": {"x": -10, "y": 0, "z": 0}},
         {"kind": "%s", "at": {"x": 0, "y": 0, "z": 0}},
         {"kind": "golden-cheese", "at": {"x": 14, "y": 0, "z": 0}}]}
      """;
  private static final InputFrame RUN =
      new InputFrame(
          new Vec2(1, 0),
          InputFrame.NONE.look(),
          InputFrame.NONE.pointer(),
          InputFrame.NONE.buttons());

  private final SoundLog log = new SoundLog();
  private final List<Cue<Effect>> heard = new ArrayList<>();
  private final SoundCues cues = new SoundCues();

  private final Sounds sounds = new Sounds(log);
  private Race race;

  @Test
  void eachHappeningGivesItsSound() {
    Map<Happening, Effect> wanted =
        Map.of(
            new Happening.Jumped(), Effect.JUMP,
            new Happening.Landed(3), Effect.LAND,
            new Happening.Landed(12), Effect.THUD,
            new Happening.Ate(0), Effect.CHEESE,
            new Happening.Toasted(0), Effect.TOASTER,
            new Happening.Knocked(0), Effect.BONK,
            new Happening.Trapped(0), Effect.TRAP,
            new Happening.Returned(), Effect.RETURNED,
            new Happening.Checked(0), Effect.CHECKPOINT,
            new Happening.Finished(), Effect.GOLDEN_CHEESE);
    assertThat(wanted)
        .allSatisfy(
            (happening, effect) -> assertThat(cues.cueOf(happening, 0).effect()).isEqualTo(effect));
  }

  @Test
  void aLandingGrowsWithItsDropAndATinyStepIsSilent() {
    assertThat(cues.cueOf(new Happening.Landed(0.1), 0)).isNull();
    assertThat(cues.cueOf(new Happening.Landed(4), 0).gain())
        .isGreaterThan(cues.cueOf(new Happening.Landed(1), 0).gain());
  }

  @Test
  void squeaksThatFollowEachOtherDifferInPitch() {
    assertThat(Stream.generate(() -> cues.cueOf(new Happening.Jumped(), 0).pitch()).limit(7))
        .doesNotHaveDuplicates();
  }

  @Test
  void aRowOfWedgesClimbsToAFifthAndAPauseSendsItBackDown() {
    assertThat(Stream.of(0, 1, 2, 3, 4, 5, 9))
        .map(second -> cues.cueOf(new Happening.Ate(0), Ticks.of(second)).pitch())
        .containsExactly(1.0, 1.122, 1.189, 1.335, 1.498, 1.498, 1.0);
  }

  @Test
  void theCountdownBeepsInSilenceAndTheMusicStartsWithTheRace() {
    start("cheese", Mode.RACE);
    play(InputFrame.NONE, 2.9);
    assertThat(log.music()).containsExactly("title", SILENCE);
    play(InputFrame.NONE, 0.5);
    assertThat(effects()).containsExactly(Effect.BEEP, Effect.BEEP, Effect.BEEP, Effect.GO);
    assertThat(log.music()).containsExactly("title", SILENCE, "race");
  }

  @Test
  void butterSkidsAFewTimesASecondAndOnlyUnderfoot() {
    start("butter", Mode.RACE);
    play(RUN, 3.4);
    assertThat(effects()).doesNotContain(Effect.SKID);
    play(RUN, 4);
    assertThat(effects()).filteredOn(Effect.SKID::equals).hasSizeBetween(2, 4);
  }

  @Test
  void eachGhostsFinishIsHeardOnce() {
    start("cheese", Mode.RACE);
    play(InputFrame.NONE, 15);
    long finishes =
        race.ghosts().all().stream()
            .flatMapToDouble(ghost -> ghost.time().stream())
            .distinct()
            .count();
    assertThat(effects())
        .filteredOn(Effect.GHOST_FINISH::equals)
        .isNotEmpty()
        .hasSize((int) finishes);
  }

  @ParameterizedTest
  @CsvSource({"cheese, WON, GOLDEN_CHEESE, win", "trap, LOST, TRAP, game-over"})
  void theJingleWaitsForTheLastEffectAndTheTitleTrackForTheJingle(
      String piece, Outcome outcome, Effect last, String jingle) {
    start(piece, Mode.ONE_LIFE);
    play(RUN, 8);
    assertThat(race.outcome()).isEqualTo(outcome);
    assertThat(effects()).contains(last);
    sounds.enterResult(race);
    assertThat(effectsPlayedIn(0.5)).isEmpty();
    assertThat(effectsPlayedIn(2)).containsExactly(jingle);
    assertThat(log.music()).endsWith("race", SILENCE);
    assertThat(effectsPlayedIn(3)).isEmpty();
    assertThat(log.music()).endsWith("race", SILENCE, "title");
  }

  @Test
  void aQuickRestartDropsTheJingle() {
    start("trap", Mode.ONE_LIFE);
    play(RUN, 8);
    sounds.enterResult(race);
    sounds.enterPlay();
    assertThat(effectsPlayedIn(6)).isEmpty();
    assertThat(log.music()).endsWith("race", SILENCE);
  }

  private void start(String piece, Mode mode) {
    String file = "courses/corridor.json";
    Content content =
        BUILT_IN.withDocument(
            file, JsonSource.parse(file, CORRIDOR.formatted(piece).getBytes(UTF_8)));
    race =
        GAME.start(
            content,
            RunSetup.choose(GAME, content, 1, "corridor", Map.of(Mode.OPTION, mode.toString())));
    sounds.enterTitle();
    sounds.enterPlay();
  }

  private void play(InputFrame input, double seconds) {
    for (int tick = 0; tick < Ticks.of(seconds) && race.outcome() == Outcome.RUNNING; tick++) {
      race.step(input);
      heard.addAll(cues.afterTick(race));
      sounds.onTick(race);
      sounds.advance(Ticks.SECONDS);
    }
  }

  private List<Effect> effects() {
    return heard.stream().map(Cue::effect).toList();
  }

  private List<String> effectsPlayedIn(double seconds) {
    return log.effectsDuring(() -> {
      for (int tick = 0; tick < Ticks.of(seconds); tick++) {
        sounds.advance(Ticks.SECONDS);
      }
    });
  }
}
