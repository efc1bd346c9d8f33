package toybench.games.starcatch.rules;

import java.util.List;
import java.util.Optional;
import toybench.engine.content.Content;
import toybench.engine.sim.Dice;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Outcome;
import toybench.engine.sim.RunSetup;
import toybench.engine.sim.Simulation;
import toybench.engine.sim.Stat;
import toybench.engine.sim.StateHash;
import toybench.engine.sim.Ticks;
import toybench.engine.sim.Vec2;
import toybench.engine.space.Vec3;

/** Stars fall one at a time, and a basket on the ground catches them. In metres, with y down. */
public final class Sky implements Simulation<Sky> {
  public static final double WIDTH = 16;
  public static final double HEIGHT = 9;

  private final Dice dice;
  private Tuning tuning;
  private double basket = WIDTH / 2;
  private Vec2 star;
  private int fallen;
  private int caught;

  public Sky(Content content, RunSetup setup) {
    tuning = content.get(Tuning.KIND);
    dice = new Dice(setup.seed());
    star = newStar();
  }

  public Tuning tuning() {
    return tuning;
  }

  public double basket() {
    return basket;
  }

  public Vec2 star() {
    return star;
  }

  @Override
  public void step(InputFrame input) {
    double speed =
        tuning.basket().speed() * (input.held(Action.HURRY) ? tuning.basket().hurry() : 1);
    basket = Math.clamp(basket + input.move().x() * speed * Ticks.SECONDS, 0, WIDTH);
    star = new Vec2(star.x(), star.y() + tuning.stars().speed() * Ticks.SECONDS);
    if (star.y() >= HEIGHT) {
      if (Math.abs(star.x() - basket) <= tuning.basket().width() / 2) {
        caught++;
      }
      fallen++;
      star = newStar();
    }
  }

  @Override
  public void retune(Content content) {
    tuning = content.get(Tuning.KIND);
  }

  @Override
  public Outcome outcome() {
    return fallen < tuning.stars().count() ? Outcome.RUNNING : Outcome.ENDED;
  }

  @Override
  public long score() {
    return caught;
  }

  @Override
  public void hash(StateHash hash) {
    dice.hash(hash.add(basket).add(star.x()).add(star.y()).add(fallen).add(caught));
  }

  @Override
  public List<Stat> stats() {
    return List.of(new Stat("missed", fallen - caught));
  }

  @Override
  public List<Stat> gauges() {
    return List.of(new Stat("gap", star.x() - basket));
  }

  @Override
  public int entityCount() {
    return 2;
  }

  @Override
  public Optional<Vec3> heroPlace() {
    return Optional.of(new Vec3(basket, HEIGHT, 0));
  }

  private Vec2 newStar() {
    return new Vec2(dice.between(0, WIDTH), 0);
  }
}
