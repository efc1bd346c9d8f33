package toybench.games.ragdollvolleyball.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jbox2d.common.Vec2;
import toybench.engine.content.Content;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Outcome;
import toybench.engine.sim.RunSetup;
import toybench.engine.sim.Simulation;
import toybench.engine.sim.Stat;
import toybench.engine.sim.StateHash;
import toybench.engine.sim.Ticks;
import toybench.engine.space.Vec3;

/** Two athletes, a ball and a net, and the referee's part: serves, touches and points. */
public final class Match implements Simulation<Match> {
  private static final List<Side> SIDES = List.of(Side.values());

  /** Where the athletes start, as a share of the way from the net to the wall. */
  private static final double START = 0.55;

  /**
   * A hanging ball keeps this far in front of the server, so that a plain leap sends it forward.
   */
  private static final double SERVE_LEAD = 0.3;

  private static final double SERVE_NEAREST = 2.5;
  private static final double SERVE_FOLLOWING = 3;

  private final Rival rival;
  private final Hall hall;
  private final Athlete left;
  private final Athlete right;
  private final Net net;
  private final Ball ball;
  private final Contacts contacts;
  private final Shots shots;
  private final Tactics cpu;
  private final Touches touches = new Touches();
  private final Tally tally = new Tally();
  private final List<Happening> happenings = new ArrayList<>();
  private final List<Happening> reported = Collections.unmodifiableList(happenings);
  private Tuning tuning;
  private Phase phase = Phase.SERVE;
  private Side server = Side.LEFT;
  private Side ballSide = Side.LEFT;
  private int tick;
  private int phaseTicks;
  private int crossings;
  private int hits;

  public Match(Content content, RunSetup setup) {
    tuning = content.get(Tuning.KIND);
    rival = Rival.of(setup);
    hall = new Hall(tuning.court().halfWidth());
    left = new Athlete(hall, Side.LEFT, -START * hall.halfWidth());
    right = new Athlete(hall, Side.RIGHT, START * hall.halfWidth());
    net = new Net(hall, tuning.net().height());
    ball = new Ball(hall, tuning);
    contacts = new Contacts(ball, net.height(), happenings);
    hall.listen(contacts);
    shots = new Shots(ball, net, hall.halfWidth());
    cpu = new Tactics(Side.RIGHT, setup.seed());
    ball.hang(serveX(), tuning.serve().height());
  }

  @Override
  public void step(InputFrame input) {
    happenings.clear();
    if (tick == 0) {
      happenings.add(new Happening.ServeReady(server));
    }
    tick++;
    phaseTicks++;
    control(input);
    move();
    for (int i = 0; i < SIDES.size(); i++) {
      touch(SIDES.get(i));
    }
    referee();
  }

  @Override
  public void retune(Content content) {
    tuning = content.get(Tuning.KIND);
    ball.retune(tuning);
  }

  /** For the left side, also when two people play. */
  @Override
  public Outcome outcome() {
    if (phase != Phase.OVER) {
      return Outcome.RUNNING;
    }
    return server == Side.LEFT ? Outcome.WON : Outcome.LOST;
  }

  /** Nothing when two people play, since one could let the other win. */
  @Override
  public long score() {
    Tuning.Skill skill = rival.skill(tuning);
    return skill == null
        ? 0
        : tally.score(tuning.score(), outcome() == Outcome.WON) * skill.multiplier();
  }

  @Override
  public void hash(StateHash hash) {
    hash.add(phase).add(server).add(ballSide).add(tick).add(phaseTicks).add(crossings).add(hits);
    left.hash(hash);
    right.hash(hash);
    net.hash(hash);
    ball.hash(hash);
    cpu.hash(hash);
    touches.hash(hash);
    tally.hash(hash);
  }

  @Override
  public List<Stat> stats() {
    return tally.stats();
  }

  @Override
  public List<Stat> gauges() {
    return List.of(
        new Stat("ballSpeed", ball.piece().speed()),
        new Stat("ballHeight", ball.y()),
        new Stat("lift", left.lift()),
        new Stat("crossings", crossings));
  }

  @Override
  public int entityCount() {
    return 2 * Limb.ALL.size() + net.segments().size() + 1;
  }

  /** The ball, which shows what a number does to a serve or a spike. */
  @Override
  public Optional<Vec3> heroPlace() {
    return Optional.of(Vec3.flat(ball.x(), ball.y()));
  }

  public Tuning tuning() {
    return tuning;
  }

  public Rival rival() {
    return rival;
  }

  public Athlete athlete(Side side) {
    return side == Side.LEFT ? left : right;
  }

  public Ball ball() {
    return ball;
  }

  public Net net() {
    return net;
  }

  /** From the net to each wall. */
  public double halfWidth() {
    return hall.halfWidth();
  }

  public Phase phase() {
    return phase;
  }

  public double phaseSeconds() {
    return Ticks.toSeconds(phaseTicks);
  }

  /** Who serves this rally; once it is decided, who won it. */
  public Side server() {
    return server;
  }

  public int points(Side side) {
    return tally.points(side);
  }

  /** Whether a side needs only one more point. */
  public boolean matchPoint(Side side) {
    return phase != Phase.OVER && points(side) + 1 >= tuning.match().points();
  }

  /** A side's touches in a row; none once the other has touched the ball. */
  public int touches(Side side) {
    return touches.of(side);
  }

  /** How often the ball has crossed the net in this rally. */
  public int crossings() {
    return crossings;
  }

  /** The most crossings of any finished rally. */
  public int longestRally() {
    return tally.longestRally();
  }

  /** The touches of the whole match. */
  public int hits() {
    return hits;
  }

  /** What happened in the last tick. The list is reused. */
  public List<Happening> happenings() {
    return reported;
  }

  private void control(InputFrame input) {
    if (input.held(Action.GRAB)) {
      left.pullTo(input.pointer().x(), input.pointer().y());
    } else {
      left.steer(input.move().x(), input.move().y(), tuning.spring());
    }
    Tuning.Skill skill = rival.skill(tuning);
    if (skill == null) {
      right.steer(input.look().x(), input.look().y(), tuning.spring());
    } else {
      cpu.think(this, skill);
      right.pullTo(cpu.x(), cpu.y());
    }
  }

  private void move() {
    left.exert(tuning);
    right.exert(tuning);
    net.straighten(tuning.net());
    ball.piece().remember();
    if (phase != Phase.SERVE) {
      ball.fly(tuning.ball());
    } else if (ball.inReach() || readyToServe()) {
      ball.drift(
          (serveX() - ball.x()) * SERVE_FOLLOWING,
          (tuning.serve().height() - ball.y()) * SERVE_FOLLOWING);
    }
    contacts.clear();
    hall.step(tuning.court().gravity());
    net.keepOut(ball.piece());
    left.settle(happenings);
    right.settle(happenings);
  }

  private void touch(Side side) {
    Limb limb = contacts.limb(side);
    if (limb == null) {
      return;
    }
    if (phase == Phase.SERVE) {
      beginRally(false);
    }
    boolean live = phase == Phase.RALLY;
    boolean fresh = touches.contact(side, tick, tuning.hit());
    if (live && fresh) {
      hits++;
      shots.pop(athlete(side), tuning.hit());
    }
    if (live && touches.justBegan(side, tick, tuning.hit())) {
      boolean serving = side == server && crossings == 0 && touches.of(side) == 1;
      shots.guide(athlete(side), serving, tuning);
    }
    if (fresh) {
      double strength = Math.min(1, ball.piece().speed() / tuning.ball().topSpeed());
      Vec2 at = contacts.place(side);
      happenings.add(
          new Happening.Hit(side, limb, at.x, at.y, strength, live ? touches.of(side) : 0));
    }
    if (live && touches.of(side) > tuning.match().touches()) {
      award(side.other(), Happening.Reason.TOO_MANY_TOUCHES);
    }
  }

  private void referee() {
    switch (phase) {
      case SERVE -> {
        if (phaseSeconds() >= tuning.serve().drop()) {
          beginRally(true);
        }
      }
      case RALLY -> followRally();
      case POINT -> {
        if (phaseSeconds() >= tuning.match().pause()) {
          beginServe();
        }
      }
      case OVER -> {}
    }
  }

  private void followRally() {
    // A ball that only bends the net, or teeters on it, has not crossed.
    if (ballSide.sign() * ball.x() < -ball.radius()) {
      ballSide = ballSide.other();
      crossings++;
    }
    if (contacts.landed()) {
      award(Side.of(ball.x()).other(), Happening.Reason.FLOOR);
    } else if (ball.restedFor(tuning.ball().restTime())) {
      tally.servedAgain();
      happenings.add(new Happening.ServeAgain(server));
      beginServe();
    }
  }

  private void award(Side winner, Happening.Reason reason) {
    Happening.Point point = new Happening.Point(winner, reason, crossings);
    happenings.add(point);
    tally.add(point, server);
    server = winner;
    if (points(winner) >= tuning.match().points()) {
      happenings.add(new Happening.MatchOver(winner));
      enter(Phase.OVER);
    } else {
      enter(Phase.POINT);
    }
  }

  private void beginServe() {
    ball.hang(serveX(), tuning.serve().height());
    ballSide = server;
    crossings = 0;
    touches.reset();
    happenings.add(new Happening.ServeReady(server));
    enter(Phase.SERVE);
  }

  private void beginRally(boolean dropped) {
    happenings.add(new Happening.Served(server, dropped));
    enter(Phase.RALLY);
  }

  private void enter(Phase next) {
    phase = next;
    phaseTicks = 0;
  }

  /** The ball waits for her to come down, so that it never turns solid inside her. */
  private boolean readyToServe() {
    return phaseSeconds() > tuning.serve().ready() && !athlete(server).airborne();
  }

  private double serveX() {
    double fromNet = server.sign() * athlete(server).chestX() - SERVE_LEAD;
    return server.sign() * Math.clamp(fromNet, SERVE_NEAREST, halfWidth() - 1);
  }
}
