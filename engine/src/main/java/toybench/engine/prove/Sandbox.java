package toybench.engine.prove;

import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Outcome;
import toybench.engine.sim.Quest;
import toybench.engine.sim.Simulation;

/** Copies and steps states for a quest, and counts the ticks that this takes. */
final class Sandbox<S extends Simulation<S>> {
  private final Quest<S> quest;
  private final int longestTrail;
  private long ticksPlayed;

  /** How holding a move turned out. */
  enum Fate {
    GOING,
    FULFILLED,
    FAILED
  }

  Sandbox(Quest<S> quest, int longestTrail) {
    this.quest = quest;
    this.longestTrail = longestTrail;
  }

  Quest<S> quest() {
    return quest;
  }

  long ticksPlayed() {
    return ticksPlayed;
  }

  S copy(S state) {
    return state
        .cheapCopy()
        .orElseThrow(() -> new IllegalStateException("a game with quests must offer a cheap copy"));
  }

  Walk walkFrom(Waypoint<S> start) {
    return new Walk(copy(start.state()), start.trail());
  }

  /** A copy of a state that is being played on. */
  final class Walk {
    private final S state;
    private Trail trail;

    private Walk(S state, Trail trail) {
      this.state = state;
      this.trail = trail;
    }

    S state() {
      return state;
    }

    Trail trail() {
      return trail;
    }

    /** Holds a move for some ticks, or until the quest is settled. */
    Fate hold(InputFrame move, int ticks) {
      Fate fate = Fate.GOING;
      int held = 0;
      while (held < ticks && fate == Fate.GOING) {
        state.step(move);
        held++;
        if (quest.fulfilled(state)) {
          fate = Fate.FULFILLED;
        } else if (state.outcome() != Outcome.RUNNING
            || quest.failed(state)
            || trail.ticks() + held >= longestTrail) {
          fate = Fate.FAILED;
        }
      }
      ticksPlayed += held;
      trail = trail.then(move, held);
      return fate;
    }

    /** Where the walk is now, kept apart from where it goes next. */
    Waypoint<S> mark(double progress) {
      return new Waypoint<>(copy(state), trail, progress);
    }
  }
}
