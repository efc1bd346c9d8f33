package toybench.engine.model;

/** An image as rows of ARGB values, top row first, alpha not premultiplied. */
public record Pixels(int width, int height, int[] argb) {}
