package toybench.games.lightkeeper.bot;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import org.jspecify.annotations.Nullable;
import toybench.engine.prove.Search;
import toybench.engine.sim.Bot;
import toybench.engine.sim.Dice;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Outcome;
import toybench.engine.sim.Ticks;
import toybench.games.lightkeeper.rules.Journey;

/**
 * Plays one leg of the level while it searches copies of the state for the next. It does a fixed
 * slice of that work in each tick, so it is repeatable and holds up no frame for long. When a leg
 * is not ready in time, it stands and thinks.
 */
public final class ExpertBot implements Bot<Journey> {
  /** The ticks that it tries out in each tick that it plays. */
  private static final int SLICE = 2_500;

  private static final int RUNNERS = 24;
  private static final int LONGEST_LEG = 120 * Ticks.PER_SECOND;

  /** Each pause is twice as long as the one before, and after the last it gives up. */
  private static final int FIRST_PAUSE = Ticks.PER_SECOND / 2;

  private static final int MOST_PAUSES = 7;

  /** After this many it will also take a hit to get on. */
  private static final int CAREFUL_PAUSES = 3;

  private final Dice dice;
  private @Nullable Plan plan;

  public ExpertBot(long seed) {
    dice = new Dice(seed);
  }

  @Override
  public InputFrame next(Journey journey) {
    if (plan == null || !plan.expected.course().level().equals(journey.course().level())) {
      plan = new Plan(journey, Quests.win(journey.course()));
    } else if (!plan.expects(journey)) {
      plan = new Plan(journey, plan.win);
    }
    plan.win.guide().route(journey).prepare();
    return plan.next();
  }

  /** The inputs to come, and the search for what follows them. */
  private final class Plan {
    private final Errand win;
    private final Queue<InputFrame> inputs = new ArrayDeque<>();
    private final Journey expected;
    private final Journey afterInputs;
    private @Nullable Search<Journey> search;
    private int pauses;

    Plan(Journey now, Errand win) {
      this.win = win;
      expected = now.cheapCopy().orElseThrow();
      afterInputs = now.cheapCopy().orElseThrow();
    }

    /** Tuning makes a new course, and a player may have had the controls in between. */
    boolean expects(Journey journey) {
      return journey.course().equals(expected.course())
          && journey.tick() == expected.tick()
          && journey.hero().box().equals(expected.hero().box());
    }

    InputFrame next() {
      if (inputs.isEmpty()) {
        Optional<List<InputFrame>> leg = search == null ? Optional.empty() : search.way();
        leg.ifPresentOrElse(this::follow, this::pause);
        searchOn();
      }
      if (search != null) {
        search.advance(SLICE);
      }
      InputFrame input = inputs.remove();
      expected.step(input);
      return input;
    }

    private void follow(List<InputFrame> leg) {
      pauses = 0;
      leg.forEach(this::add);
    }

    private void pause() {
      pauses = Math.min(pauses + 1, MOST_PAUSES + 1);
      Collections.nCopies(FIRST_PAUSE << (pauses - 1), InputFrame.NONE).forEach(this::add);
      for (int tick = 0; afterInputs.vitality().out() && tick < LONGEST_LEG; tick++) {
        add(InputFrame.NONE);
      }
    }

    private void add(InputFrame input) {
      inputs.add(input);
      afterInputs.step(input);
    }

    private void searchOn() {
      boolean over = pauses > MOST_PAUSES || afterInputs.outcome() != Outcome.RUNNING;
      Leg leg = Leg.from(afterInputs, win, pauses <= CAREFUL_PAUSES);
      search = over ? null : new Search<>(leg, afterInputs, dice.nextLong(), RUNNERS, LONGEST_LEG);
    }
  }
}
