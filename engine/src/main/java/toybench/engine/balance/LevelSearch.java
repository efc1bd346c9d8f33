package toybench.engine.balance;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import toybench.engine.content.Content;
import toybench.engine.prove.Budget;
import toybench.engine.prove.Prover;
import toybench.engine.prove.Verdict;
import toybench.engine.prove.Watcher;
import toybench.engine.sim.Cancellation;
import toybench.engine.sim.Game;
import toybench.engine.sim.Quest;
import toybench.engine.sim.RunSetup;
import toybench.engine.sim.Simulation;

/** Searches a game's levels for a win under a change and, where none is found, without it. */
record LevelSearch<S extends Simulation<S>>(
    Game<S> game, Content builtIn, Content base, Content changed, RunSetup first, long ticks) {
  /** A search under the change may play at least this many times what the base's proof took. */
  private static final int LEEWAY = 5;

  private static final Watcher UNTIL_CANCELLED =
      (_, _) -> {
        Cancellation.check();
        return true;
      };

  /** Those of some levels that can be searched under both settings. */
  List<String> provable(List<String> levels) {
    return levels.stream()
        .filter(level -> win(base, level).isPresent() && win(changed, level).isPresent())
        .toList();
  }

  ProofCheck.Level check(String level) {
    try {
      Verdict after = search(changed, level, ticks);
      if (after.proved()) {
        return new ProofCheck.Level(level, after, null, null);
      }
      Verdict before = search(base, level, ticks);
      // A level that the base only just proves would otherwise be named for any change at all.
      long fair = before.proved() ? LEEWAY * before.ticksPlayed() : 0;
      if (fair > ticks && after.ticksPlayed() >= ticks) {
        after = search(changed, level, fair);
      }
      return new ProofCheck.Level(level, after, before, null);
    } catch (CancellationException cancelled) {
      throw cancelled;
    } catch (RuntimeException failure) {
      return new ProofCheck.Level(level, null, null, failure.toString());
    }
  }

  private Verdict search(Content content, String level, long most) {
    return new Prover<>(game, builtIn, content)
        .prove(
            first.withLevel(level),
            win(content, level).orElseThrow(),
            Budget.ofTicks(most).withoutShortening(),
            UNTIL_CANCELLED);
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
