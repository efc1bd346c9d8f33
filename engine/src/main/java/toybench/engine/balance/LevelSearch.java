package toybench.engine.balance;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import toybench.engine.content.Content;
import toybench.engine.prove.Budget;
import toybench.engine.prove.Prover;
import toybench.engine.prove.Verdict;
import toybench.engine.prove.Watcher;
import toybench.engine.sim.Game;
import toybench.engine.sim.Quest;
import toybench.engine.sim.RunSetup;
import toybench.engine.sim.Simulation;

/** Searches a game's levels for a win under a change and, where none is found, without it. */
record LevelSearch<S extends Simulation<S>>(
    Game<S> game, Content builtIn, Content base, Content changed, RunSetup first, long ticks) {
  /** Those of some levels that can be searched under both settings. */
  List<String> provable(List<String> levels) {
    return levels.stream()
        .filter(level -> win(base, level).isPresent() && win(changed, level).isPresent())
        .toList();
  }

  ProofCheck.Level check(String level) {
    try {
      Verdict after = search(changed, level);
      return new ProofCheck.Level(level, after, after.proved() ? null : search(base, level), null);
    } catch (CancellationException cancelled) {
      throw cancelled;
    } catch (RuntimeException failure) {
      return new ProofCheck.Level(level, null, null, failure.toString());
    }
  }

  private Verdict search(Content content, String level) {
    return new Prover<>(game, builtIn, content)
        .prove(
            first.withLevel(level),
            win(content, level).orElseThrow(),
            Budget.ofTicks(ticks).withoutShortening(),
            Watcher.NOBODY);
  }

  private Optional<Quest<S>> win(Content content, String level) {
    if (!game.levels(content).contains(level)) {
      return Optional.empty();
    }
    return game.quests(content, first.withLevel(level)).stream()
        .filter(quest -> quest.name().equals(Quest.WIN))
        .findFirst();
  }
}
