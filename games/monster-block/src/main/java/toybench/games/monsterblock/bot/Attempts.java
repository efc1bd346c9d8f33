package toybench.games.monsterblock.bot;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import toybench.engine.prove.Solver;
import toybench.engine.sim.Dice;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Outcome;
import toybench.engine.sim.Ticks;
import toybench.engine.space.Vec3;
import toybench.games.monsterblock.rules.Building;
import toybench.games.monsterblock.rules.Round;

/**
 * Lets the expert play a round again and again. Each attempt follows the best so far up to some
 * tick, strays from it for a moment, and leaves the rest to the expert.
 */
final class Attempts implements Solver {
  private static final int MOST_ATTEMPTS = 2000;
  private static final int ATTEMPTS_TO_IMPROVE = 100;
  private static final double LONGEST_STRAY_SECONDS = 2;
  private static final double CELL = 2;

  private final FlattenQuest quest;
  private final Round from;
  private final Dice dice;
  private final boolean improve;
  private final Map<List<Long>, Vec3> reached = new LinkedHashMap<>();
  private List<InputFrame> best = List.of();
  private Round bestEnd;
  private int attemptsLeft = MOST_ATTEMPTS;
  private long ticksPlayed;

  Attempts(FlattenQuest quest, Round from, long seed, boolean improve) {
    this.quest = quest;
    this.from = from.cheapCopy().orElseThrow();
    this.improve = improve;
    dice = new Dice(seed);
    bestEnd = this.from;
  }

  @Override
  public void work() {
    Round round = from.cheapCopy().orElseThrow();
    List<InputFrame> inputs = new ArrayList<>(best.subList(0, dice.below(best.size())));
    inputs.forEach(round::step);
    int strayUntil =
        best.isEmpty() ? 0 : inputs.size() + dice.below(Ticks.of(LONGEST_STRAY_SECONDS));
    InputFrame stray = InputFrame.moving(dice.between(-1, 1), dice.between(-1, 1));
    ExpertBot expert = new ExpertBot();
    while (round.outcome() == Outcome.RUNNING) {
      InputFrame input = inputs.size() < strayUntil ? stray : expert.next(round);
      round.step(input);
      inputs.add(input);
      Vec3 place = quest.place(round);
      reached.putIfAbsent(
          List.of(Math.round(place.x() / CELL), Math.round(place.z() / CELL)), place);
    }
    ticksPlayed += Math.max(1, inputs.size());
    attemptsLeft--;
    keepIfBest(round, inputs);
  }

  private void keepIfBest(Round end, List<InputFrame> inputs) {
    int gain = hitPointsLeft(bestEnd) - hitPointsLeft(end);
    if (best.isEmpty() || gain > 0 || (gain == 0 && inputs.size() <= best.size())) {
      best = List.copyOf(inputs);
      bestEnd = end;
    }
    if (quest.fulfilled(bestEnd)) {
      attemptsLeft = Math.min(attemptsLeft, improve ? ATTEMPTS_TO_IMPROVE : 0);
    }
  }

  private static int hitPointsLeft(Round round) {
    return round.city().buildings().stream().mapToInt(Building::hitPoints).sum();
  }

  @Override
  public boolean finished() {
    return attemptsLeft <= 0;
  }

  @Override
  public Optional<List<InputFrame>> way() {
    return quest.fulfilled(bestEnd) ? Optional.of(best) : Optional.empty();
  }

  @Override
  public long ticksPlayed() {
    return ticksPlayed;
  }

  @Override
  public List<Vec3> reached() {
    return List.copyOf(reached.values());
  }

  @Override
  public String furthest() {
    return quest.describe(bestEnd);
  }
}
