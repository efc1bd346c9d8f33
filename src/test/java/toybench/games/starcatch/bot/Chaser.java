package toybench.games.starcatch.bot;

import toybench.engine.sim.Bot;
import toybench.engine.sim.InputFrame;
import toybench.games.starcatch.rules.Action;
import toybench.games.starcatch.rules.Sky;

/** Runs to where the star will land. */
public record Chaser(boolean hurries) implements Bot<Sky> {
  @Override
  public InputFrame next(Sky sky) {
    InputFrame toward = InputFrame.moving(sky.star().x() - sky.basket(), 0);
    return hurries ? toward.pressing(Action.HURRY) : toward;
  }
}
