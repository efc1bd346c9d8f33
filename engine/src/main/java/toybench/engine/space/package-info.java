/**
 * Points in space, which both the simulation contract and 3D levels speak in. It touches nothing.
 */
package toybench.engine.space;
