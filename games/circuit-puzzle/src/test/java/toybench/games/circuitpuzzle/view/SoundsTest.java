package toybench.games.circuitpuzzle.view;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static toybench.ui.sound.SoundLog.SILENCE;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import toybench.engine.content.Content;
import toybench.engine.json.JsonSource;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.RunSetup;
import toybench.engine.sim.Ticks;
import toybench.games.circuitpuzzle.CircuitPuzzle;
import toybench.games.circuitpuzzle.rules.Move;
import toybench.games.circuitpuzzle.rules.Puzzle;
import toybench.games.circuitpuzzle.rules.spec.Spot;
import toybench.games.circuitpuzzle.view.SoundCues.Effect;
import toybench.ui.sound.SoundLog;
import toybench.ui.sound.cue.Cue;

class SoundsTest {
  private static final Content BUILT_IN = new CircuitPuzzle().content().builtIn();
  private static final String THREE_BULBS =
      """
      {"format": "toybench/circuit-puzzle/level", "version": 1, "name": {"en": "Three bulbs"},
       "stage": "middle", "width": 13, "height": 11, %s
       "parts": [
         {"kind": "battery", "at": {"x": 2, "y": 4}},
         {"kind": "bulb", "at": {"x": 10, "y": 1}, "goal": "1"},
         {"kind": "bulb", "at": {"x": 10, "y": 4}, "goal": "1"},
         {"kind": "bulb", "at": {"x": 10, "y": 7}, "goal": "1"}]}
      """;
  private static final String TIMED = "\"timeLimit\": 12,";
  private static final String UNTIMED = "";

  private final SoundLog log = new SoundLog();
  private final List<Cue<Effect>> heard = new ArrayList<>();
  private final SoundCues cues = new SoundCues();
  private final Sounds sounds = new Sounds(log);
  private Puzzle puzzle;

  @Test
  void connectionsThatFollowEachOtherRiseInPitch() {
    start(UNTIMED);
    solve();
    assertThat(pitchesOf(Effect.CONNECT)).containsExactly(1.0, 1.122, 1.26);
  }

  @Test
  void anUndoOrALongPauseSendsTheChimeBackDown() {
    start(UNTIMED);
    connect(0);
    tick(Move.UNDO.toInput());
    connect(0);
    idle(9);
    connect(1);
    assertThat(pitchesOf(Effect.CONNECT)).containsExactly(1.0, 1.0, 1.0);
  }

  @Test
  void aBulbSoundsAsItComesOnAndNotWhileItBurnsOrGoesOut() {
    start(UNTIMED);
    connect(0);
    idle(1);
    tick(Move.UNDO.toInput());
    assertThat(heard)
        .extracting(Cue::effect)
        .containsExactly(Effect.CONNECT, Effect.BULB, Effect.UNDO);
  }

  @Test
  void onlyTheLastTenSecondsTick() {
    start(TIMED);
    idle(1.5);
    assertThat(heard).isEmpty();
    idle(11);
    assertThat(pitchesOf(Effect.TICK)).hasSize(10);
    assertThat(heard.getLast().effect()).isEqualTo(Effect.FAILED);
  }

  @Test
  void theCalmTrackPlaysOnFromTheTitleThroughAWin() {
    sounds.title();
    start(UNTIMED);
    solve();
    assertThat(heard.getLast().effect()).isEqualTo(Effect.SOLVED);
    assertThat(log.music()).containsExactly("calm");
  }

  @Test
  void theUrgentTrackMakesWayForTheJingleAndThenForTheCalmOne() {
    start(TIMED);
    solve();
    assertThat(log.music()).containsExactly("urgent", SILENCE);
    idle(3);
    assertThat(log.music()).containsExactly("urgent", SILENCE, "calm");
  }

  private void start(String limit) {
    String file = "levels/three-bulbs.json";
    JsonSource level = JsonSource.parse(file, THREE_BULBS.formatted(limit).getBytes(UTF_8));
    puzzle =
        new Puzzle(
            BUILT_IN.withDocument(file, level), new RunSetup(1, "three-bulbs", new TreeMap<>()));
    tick(InputFrame.NONE);
  }

  private void solve() {
    connect(0);
    connect(1);
    connect(2);
    idle(puzzle.attempt().tuning().play().holdSeconds() + 0.1);
  }

  private void connect(int bulb) {
    tick(Move.wire(new Spot(3, 4), new Spot(9, 1 + 3 * bulb)).toInput());
  }

  private void idle(double seconds) {
    for (int tick = 0; tick < Ticks.of(seconds); tick++) {
      tick(InputFrame.NONE);
    }
  }

  private void tick(InputFrame input) {
    puzzle.step(input);
    heard.addAll(cues.afterTick(puzzle.attempt()));
    sounds.onTick(puzzle);
    sounds.advance(Ticks.SECONDS);
  }

  private List<Double> pitchesOf(Effect effect) {
    return heard.stream().filter(cue -> cue.effect() == effect).map(Cue::pitch).toList();
  }
}
