package toybench.engine.prove;

import java.util.List;
import java.util.Optional;
import toybench.engine.content.Content;
import toybench.engine.content.ContentKind;
import toybench.engine.content.ContentSpec;
import toybench.engine.document.DocumentType;
import toybench.engine.json.Range;
import toybench.engine.sim.Bot;
import toybench.engine.sim.BotSkill;
import toybench.engine.sim.Game;
import toybench.engine.sim.GameOption;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Outcome;
import toybench.engine.sim.Quest;
import toybench.engine.sim.RunSetup;
import toybench.engine.sim.Simulation;
import toybench.engine.sim.Stat;
import toybench.engine.sim.StateHash;
import toybench.engine.space.Vec3;

/**
 * A walk along a line, a step a tick, with all that makes searching hard: a key that lies the wrong
 * way, a ditch to hop, and a river whose ferry runs by the clock.
 */
final class FerryGame implements Game<FerryGame.Walker> {
  static final ContentKind<Rules> RULES =
      new ContentKind<>("game.json", new DocumentType<>("test/ferry", 1, Rules.class));
  static final int DITCH = 150;
  static final int DITCH_WIDTH = 8;
  static final int NEAR_BANK = 200;
  static final int FAR_BANK = 300;
  static final int GATE = 400;

  /** The ferry leaves the near bank at every multiple of this. */
  static final int ROUND_TRIP = 2 * (FAR_BANK - NEAR_BANK);

  private static final int HALF_DECK = 10;

  enum Key {
    HOP
  }

  public record Rules(
      @Range(min = 0, max = GATE, help = "Where the walker starts") int start,
      @Range(min = 0, max = 20, help = "Ticks in the air") int hop) {}

  @Override
  public ContentSpec content() {
    return new ContentSpec("ferry", "toybench/engine/prove/ferry", List.of(RULES), _ -> List.of());
  }

  @Override
  public List<Key> buttons() {
    return List.of(Key.values());
  }

  @Override
  public List<String> levels(Content content) {
    return List.of("only");
  }

  @Override
  public List<GameOption> options(Content content) {
    return List.of();
  }

  @Override
  public Walker start(Content content, RunSetup setup) {
    return new Walker(content.get(RULES));
  }

  @Override
  public Bot<Walker> bot(BotSkill skill, long seed) {
    return Bot.idle();
  }

  /** To pass the gate. Its hint knows nothing of the key. */
  static class Crossing implements Quest<Walker> {
    @Override
    public String name() {
      return WIN;
    }

    @Override
    public List<InputFrame> moves() {
      InputFrame right = InputFrame.moving(1, 0);
      InputFrame left = InputFrame.moving(-1, 0);
      return List.of(right, left, InputFrame.NONE, right.pressing(Key.HOP), left.pressing(Key.HOP));
    }

    @Override
    public boolean fulfilled(Walker walker) {
      return walker.outcome() == Outcome.WON;
    }

    @Override
    public boolean failed(Walker walker) {
      return false;
    }

    @Override
    public long cell(Walker walker) {
      return walker.x / 5 * 4L + (walker.hasKey ? 2 : 0) + (walker.airborne > 0 ? 1 : 0);
    }

    @Override
    public double progress(Walker walker) {
      return walker.x;
    }

    @Override
    public Vec3 place(Walker walker) {
      return Vec3.flat(walker.x, 0);
    }

    @Override
    public String describe(Walker walker) {
      return "step " + walker.x;
    }
  }

  static final class Walker implements Simulation<Walker> {
    private final Rules rules;
    private int tick;
    private int x;
    private int airborne;
    private boolean hasKey;
    private boolean wet;

    Walker(Rules rules) {
      this.rules = rules;
      x = rules.start();
    }

    @Override
    public void step(InputFrame input) {
      tick++;
      x = Math.clamp(x + Math.round(input.move().x()), 0, hasKey ? GATE : GATE - 1);
      hasKey |= x == 0;
      if (airborne > 0) {
        airborne--;
      } else if (input.held(Key.HOP)) {
        airborne = rules.hop();
      }
      int ferry = FAR_BANK - Math.abs(tick % ROUND_TRIP - ROUND_TRIP / 2);
      boolean inRiver = x > NEAR_BANK && x < FAR_BANK && Math.abs(x - ferry) > HALF_DECK;
      wet |= airborne == 0 && (inRiver || (x >= DITCH && x < DITCH + DITCH_WIDTH));
    }

    @Override
    public void retune(Content content) {}

    @Override
    public Outcome outcome() {
      if (wet) {
        return Outcome.LOST;
      }
      return x == GATE ? Outcome.WON : Outcome.RUNNING;
    }

    @Override
    public long score() {
      return x;
    }

    @Override
    public void hash(StateHash hash) {
      hash.add(tick).add(x).add(airborne).add(hasKey ? 1 : 0).add(wet ? 1 : 0);
    }

    @Override
    public List<Stat> stats() {
      return List.of();
    }

    @Override
    public List<Stat> gauges() {
      return List.of();
    }

    @Override
    public int entityCount() {
      return 1;
    }

    @Override
    public Optional<Walker> cheapCopy() {
      Walker copy = new Walker(rules);
      copy.tick = tick;
      copy.x = x;
      copy.airborne = airborne;
      copy.hasKey = hasKey;
      copy.wet = wet;
      return Optional.of(copy);
    }
  }
}
