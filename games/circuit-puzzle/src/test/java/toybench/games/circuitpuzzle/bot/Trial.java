package toybench.games.circuitpuzzle.bot;

import java.util.List;
import java.util.Map;
import toybench.engine.content.Content;
import toybench.engine.document.Document;
import toybench.engine.json.JsonSource;
import toybench.engine.prove.Budget;
import toybench.engine.prove.Prover;
import toybench.engine.prove.Verdict;
import toybench.engine.prove.Watcher;
import toybench.engine.run.Run;
import toybench.engine.sim.BotSkill;
import toybench.engine.sim.RunSetup;
import toybench.games.circuitpuzzle.CircuitPuzzle;
import toybench.games.circuitpuzzle.rules.Puzzle;
import toybench.games.circuitpuzzle.rules.spec.LevelSpec;

/** A level to prove or to play: a shipped one, or one that a test has made. */
record Trial(Content content, String level) {
  static final CircuitPuzzle GAME = new CircuitPuzzle();
  static final Content BUILT_IN = GAME.content().builtIn();
  static final Budget QUICK = Budget.ofTicks(3_000_000).withoutShortening();

  static Trial of(String level) {
    return new Trial(BUILT_IN, level);
  }

  static Trial of(LevelSpec level) {
    String file = LevelSpec.KIND.file("test");
    Document<LevelSpec> document = new Document<>(LevelSpec.KIND.type(), level, null);
    return new Trial(BUILT_IN.withDocument(file, JsonSource.of(file, document.toJson())), "test");
  }

  static List<String> shipped() {
    return LevelSpec.ids(BUILT_IN);
  }

  LevelSpec spec() {
    return content.all(LevelSpec.KIND).get(level);
  }

  Run<Puzzle> run() {
    return new Run<>(GAME, content, setup());
  }

  Puzzle playedBy(BotSkill skill) {
    Run<Puzzle> run = run();
    run.playOut(GAME.bot(skill, level.hashCode()));
    return run.simulation();
  }

  Verdict prove(Budget budget, Watcher watcher) {
    return new Prover<>(GAME, BUILT_IN, content)
        .prove(setup(), GAME.quests(content, setup()).getFirst(), budget, watcher);
  }

  Verdict prove() {
    return prove(QUICK, Watcher.NOBODY);
  }

  /** The state in which the replay of its proof ends. */
  Puzzle proved(Budget budget) {
    Verdict verdict = prove(budget, Watcher.NOBODY);
    Verdict.Proof proof =
        verdict
            .proof()
            .orElseThrow(() -> new AssertionError(level + " got as far as " + verdict.furthest()));
    return proof.replay().script(GAME, BUILT_IN).play().simulation();
  }

  Puzzle proved() {
    return proved(QUICK);
  }

  private RunSetup setup() {
    return RunSetup.choose(GAME, content, 1, level, Map.of());
  }
}
