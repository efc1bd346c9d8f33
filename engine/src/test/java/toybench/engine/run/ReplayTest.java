package toybench.engine.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import toybench.engine.content.Asset;
import toybench.engine.content.Content;
import toybench.engine.json.JsonSource;
import toybench.engine.sim.BotSkill;
import toybench.engine.sim.Dice;
import toybench.engine.sim.InputFrame;
import toybench.engine.testing.CounterGame;

class ReplayTest {
  private final CounterGame game = new CounterGame();
  private final Content builtIn = game.content().builtIn();

  @Property(tries = 40, seed = "5")
  void anyRunWithLiveChangesReplaysTrueThroughItsFile(@ForAll long seed) {
    Dice dice = new Dice(seed);
    Run<CounterGame.State> run = game.run(builtIn);
    while (!run.finished()) {
      if (dice.chance(0.05)) {
        run.retune(run.content().tuned(Map.of("round.step", 1.0 + dice.below(9))));
      }
      InputFrame input = InputFrame.moving(dice.between(-2, 2), dice.between(-2, 2));
      run.step(dice.chance(0.3) ? input.pressing(CounterGame.Key.DOUBLE) : input);
    }
    Replay replay = throughText(Replay.of(run, builtIn), text -> text);
    Script<CounterGame.State> script = replay.script(game, builtIn);
    assertThat(mismatch(replay, builtIn)).isEmpty();
    assertThat(script.play().simulation().score()).isEqualTo(run.simulation().score());
  }

  @Test
  void aReplayCarriesTheFilesThatDifferedFromTheBuiltIn() {
    ObjectNode hat = CounterGame.HATS.type().of(new CounterGame.Hat(1, "fez.txt")).toJson();
    Asset picture = new Asset(new byte[] {1, 2, 3});
    Content own =
        builtIn
            .withDocument("hats/a-fez.json", JsonSource.of("fez", hat))
            .withAsset("fez.txt", picture);
    Replay replay = throughText(Replay.of(played(own), builtIn), text -> text);
    Run<CounterGame.State> again = replay.script(game, builtIn).play();
    assertThat(again.setup().option("hat")).isEqualTo("a-fez");
    assertThat(again.content().asset("fez.txt")).isEqualTo(picture);
  }

  @Test
  void changedInputsAreAMismatchEvenIfTheyChangeNothing() {
    Run<CounterGame.State> run = game.run(builtIn);
    run.playOut(_ -> InputFrame.moving(0.5, 0));
    for (String changed : List.of("[-0.5, 0]", "[0.6, 0]")) {
      Replay replay =
          throughText(Replay.of(run, builtIn), text -> text.replace("[0.5, 0]", changed));
      assertThat(mismatch(replay, builtIn)).get().asString().contains("inputs were changed");
    }
  }

  @Test
  void aReplayOfAGameThatHasChangedSaysSo() {
    Replay replay = Replay.of(played(builtIn), builtIn);
    Content later = builtIn.tuned(Map.of("round.step", 9.0));
    assertThat(mismatch(replay, later)).get().asString().contains("the game has changed");
  }

  @Test
  void theDefaultCopyReplaysToTheSameStateAndIsIndependent() {
    Run<CounterGame.State> run = game.run(builtIn);
    run.step(InputFrame.moving(1, 0));
    run.retune(builtIn.tuned(Map.of("round.step", 9.0)));
    Run<CounterGame.State> copy = run.copy();
    copy.step(InputFrame.moving(1, 0));
    assertThat(copy.hash()).isNotEqualTo(run.hash());
    run.step(InputFrame.moving(1, 0));
    assertThat(copy.hash()).isEqualTo(run.hash());
  }

  @Test
  void theDiceGiveSplitMix64sPublishedSequence() {
    Dice dice = new Dice(0);
    assertThat(dice.nextLong()).isEqualTo(0xE220A8397B1DCDAFL);
    assertThat(dice.copy().nextLong()).isEqualTo(0x6E789E6AA1B965F4L).isEqualTo(dice.nextLong());
  }

  private Run<CounterGame.State> played(Content content) {
    Run<CounterGame.State> run = game.run(content);
    run.playOut(game.bot(BotSkill.CASUAL, 1));
    return run;
  }

  private static Replay throughText(Replay replay, UnaryOperator<String> edit) {
    String text = edit.apply(new String(Replay.TYPE.of(replay).toBytes(), StandardCharsets.UTF_8));
    return Replay.TYPE
        .read(JsonSource.parse("replay", text.getBytes(StandardCharsets.UTF_8)))
        .value();
  }

  private Optional<String> mismatch(Replay replay, Content shipped) {
    Script<CounterGame.State> script = replay.script(game, shipped);
    return replay.mismatch(script, script.play());
  }

  @Test
  void aRunTooLongToOpenAgainIsNotSaved(@TempDir Path place) {
    List<Double> aside = List.of(1.0, 0.0);
    Replay.Held busy = new Replay.Held(1, aside, aside, aside, null);
    Replay endless =
        new Replay(
            "counter",
            "one",
            new TreeMap<>(),
            1,
            List.of(),
            List.of(),
            Collections.nCopies(190_000, busy),
            "",
            "");
    assertThatThrownBy(() -> endless.save(place.resolve("long.json")))
        .hasMessageContaining("too long for a replay");
    assertThat(place).isEmptyDirectory();
  }
}
