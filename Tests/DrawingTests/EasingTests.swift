import Animator
import Testing

@Test func linearIsLinear() { #expect(Easing.linear.progress(at: 0.5, duration: 2) == 0.25) }
