package toybench.assets.sound.score;

/**
 * A note of a {@link Phrase}. Its start and length are in bars, and its gain is 1 unless marked.
 */
public record Note(double start, double length, double hertz, double gain) {}
