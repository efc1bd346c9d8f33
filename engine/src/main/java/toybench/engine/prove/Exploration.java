package toybench.engine.prove;

import java.util.List;
import java.util.Optional;
import toybench.engine.prove.Sandbox.Fate;
import toybench.engine.sim.Dice;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Quest;
import toybench.engine.sim.Simulation;
import toybench.engine.sim.Ticks;

/**
 * Finds some way to fulfil a quest, in the manner of Go-Explore: it returns to a promising or
 * seldom tried cell, plays a burst of held moves from there, and keeps what is new.
 */
final class Exploration<S extends Simulation<S>> {
  /** The ticks between looks at where a burst has got to. */
  private static final int GLANCE = 3;

  private static final int MOST_GLANCES_A_MOVE = 8;

  /** A burst ends when it has found nothing new for this many ticks. */
  private static final int PATIENCE = 48;

  /** Some bursts first wait, as for a platform to come or a trap to close. */
  private static final double CHANCE_OF_WAITING = 0.06;

  private static final int LONGEST_WAIT = 3 * Ticks.PER_SECOND;

  private final Sandbox<S> sandbox;
  private final Quest<S> quest;
  private final List<InputFrame> moves;
  private final Dice dice;
  private final Archive<S> archive = new Archive<>();
  private Waypoint<S> furthest;

  Exploration(Sandbox<S> sandbox, Dice dice, List<Waypoint<S>> starts) {
    this.sandbox = sandbox;
    this.dice = dice;
    quest = sandbox.quest();
    moves = quest.moves();
    furthest = starts.getFirst();
    starts.forEach(start -> archive.offer(quest.cell(start.state()), start.merit(), () -> start));
  }

  Archive<S> archive() {
    return archive;
  }

  Waypoint<S> furthest() {
    return furthest;
  }

  /** Plays one burst, and gives its trail if that fulfils the quest. */
  Optional<Trail> burst() {
    Sandbox<S>.Walk walk = sandbox.walkFrom(archive.next());
    InputFrame move = walk.trail().lastMove();
    // Going on as before finishes the jump that the state is in the middle of.
    int glances = dice.chance(0.5) ? dice.below(MOST_GLANCES_A_MOVE) : 0;
    int patience = PATIENCE;
    if (dice.chance(CHANCE_OF_WAITING)) {
      move = InputFrame.NONE;
      glances = dice.below(LONGEST_WAIT / GLANCE);
      patience += glances * GLANCE;
    }
    for (; patience > 0; patience -= GLANCE, glances--) {
      if (glances == 0) {
        move = moves.get(dice.below(moves.size()));
        glances = 1 + dice.below(MOST_GLANCES_A_MOVE);
      }
      Fate fate = walk.hold(move, GLANCE);
      if (fate != Fate.GOING) {
        return fate == Fate.FULFILLED ? Optional.of(walk.trail()) : Optional.empty();
      }
      if (note(walk)) {
        patience = Math.max(patience, PATIENCE / 2);
      }
    }
    return Optional.empty();
  }

  /** Whether a walk is in a new cell. */
  private boolean note(Sandbox<S>.Walk walk) {
    double progress = quest.progress(walk.state());
    if (progress > furthest.progress()) {
      furthest = walk.mark(progress);
    }
    double merit = progress - walk.trail().ticks();
    return archive.offer(quest.cell(walk.state()), merit, () -> walk.mark(progress));
  }
}
