import RenderServer
import Testing

@Test func healthNeedsNoWorker() {
  #expect(Router().immediateResponse(to: Request(path: "/health"))?.status == 200)
}
