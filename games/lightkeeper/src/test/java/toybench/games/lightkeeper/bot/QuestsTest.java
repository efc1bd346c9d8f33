package toybench.games.lightkeeper.bot;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import toybench.engine.prove.Budget;
import toybench.engine.prove.Verdict;
import toybench.engine.run.Replay;
import toybench.engine.run.Run;
import toybench.engine.run.Script;
import toybench.engine.sim.Quest;
import toybench.games.lightkeeper.rules.Happening;
import toybench.games.lightkeeper.rules.Journey;

class QuestsTest {
  private static final Budget BUDGET = Budget.ofTicks(200_000);

  @Test
  void aLevelOffersItsWinItsSecretsAndItsDoors() {
    Trial trial = corridor(".S.*.o...*......G.").withDoor(12, 1, 1);

    assertThat(trial.quests())
        .map(Quest::name)
        .containsExactly("win", "secret-1", "secret-2", "door-1");
  }

  @Test
  void coinsThatLieTheWrongWayAreFetched() {
    Trial trial = corridor("oo..............S.......G.").withDoor(19, 1, 2);

    assertThat(played(trial.prove(Quest.WIN, BUDGET)).count(Happening.Kind.COIN)).isEqualTo(2);
  }

  @Test
  void aShortenedWinIsNoSlowerThanRunning() {
    Trial trial = corridor(".S" + ".".repeat(59) + "G.");
    double running = 60 * 14 / 140.0;

    assertThat(trial.prove(Quest.WIN, BUDGET).proof().orElseThrow().seconds()).isLessThan(running);
  }

  @Test
  void aSecretThatIsWalledInIsNotProved() {
    Trial trial = corridor("*..*.S....G.").walledAt(1);

    assertThat(trial.prove("secret-1", BUDGET).proved()).isFalse();
    assertThat(played(trial.prove("secret-2", BUDGET)).count(Happening.Kind.SECRET)).isEqualTo(1);
  }

  @Test
  void aDoorsProofStartsInFrontOfItAndGoesBackForCoins() {
    Trial trial = corridor(".S.o.o..............G.").withDoor(15, 1, 2);

    Verdict verdict = trial.prove("door-1", BUDGET);

    assertThat(verdict.proof().orElseThrow().route().getFirst().x())
        .isBetween(14 * 14.0, 15 * 14.0);
    assertThat(played(verdict).terrain().isOpen(0)).isTrue();
  }

  @Test
  void aDoorThatNeedsCoinsFromBehindAnEarlierOneCanStrandAPlayer() {
    Trial trial = corridor(".S.ooo.....o.......G.").withDoor(8, 1, 1).withDoor(15, 1, 3);

    assertThat(trial.prove(Quest.WIN, BUDGET).proved()).isTrue();
    assertThat(trial.prove("door-2", BUDGET).proved()).isFalse();
  }

  @Test
  void aDoorThatCanBeGoneRoundDoesNotHoldTheSearchUp() {
    Trial trial =
        Trial.ofRows(
                "................",
                "................",
                "................",
                "................",
                ".S............G.",
                "################")
            .withDoor(8, 3, 5);

    assertThat(played(trial.prove(Quest.WIN, BUDGET)).terrain().doorsOpened()).isZero();
  }

  private static Trial corridor(String floor) {
    String solid = "#".repeat(floor.length());
    return Trial.ofRows(solid, ".".repeat(floor.length()), floor, solid);
  }

  /** The end of a proof, played from its replay and the built-in content alone. */
  private static Journey played(Verdict verdict) {
    Replay replay = verdict.proof().orElseThrow().replay();
    Script<Journey> script = replay.script(Trial.GAME, Trial.BUILT_IN);
    Run<Journey> run = script.play();
    assertThat(replay.mismatch(script, run)).isEmpty();
    return run.simulation();
  }
}
