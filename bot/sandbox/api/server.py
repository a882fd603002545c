"""The Bot API over HTTP: the token, the request's body, injected faults and the log."""

import asyncio
import contextlib
import inspect
from collections import Counter

from aiohttp import BodyPartReader, web

from bot.sandbox.api.delays import Delays
from bot.sandbox.api.fields import read_params
from bot.sandbox.api.request import Request, Upload
from bot.sandbox.api.routes import HANDLERS
from bot.sandbox.calls import Call
from bot.sandbox.errors import ApiError, Unsupported, bad_request, too_many_requests
from bot.sandbox.faults import Fault
from bot.sandbox.wire import Json
from bot.sandbox.world import World


class ApiServer:
    def __init__(self, world: World, token: str, delays: Delays | None = None, *, log_calls: bool) -> None:
        self.token: str | None = token
        self.log_calls = log_calls
        self.calls: list[Call] = []
        self.counts: Counter[tuple[str, int]] = Counter()
        self.violations: list[str] = []
        self.faults: list[Fault] = []
        self._world = world
        self._delays = delays or Delays(world.now, None)
        self._names = {name.lower(): name for name in HANDLERS}
        self._released = asyncio.Event()
        world.webhook.on_reply = self._serve_webhook_reply

    def release_hangs(self) -> None:
        self._released.set()
        self._released = asyncio.Event()

    async def handle(self, http: web.Request) -> web.Response:
        call = self._open(http.match_info["method"])
        try:
            fields, uploads = await _read_body(http)
        except ValueError:
            return _refusal(self._close(call, bad_request("can't parse the request's body")))
        if http.match_info["token"] != self.token:
            return _refusal(self._close(call, ApiError(401, "Unauthorized")))
        outcome = await self._serve(call, fields, uploads)
        if call.fault in ("hang", "lost_response") and http.transport:
            http.transport.abort()
        if call.fault == "bad_gateway":
            # This comes from a proxy in front of Telegram, so it is not JSON.
            return web.Response(status=502, text="<h1>502 Bad Gateway</h1>", content_type="text/html")
        if isinstance(outcome, ApiError):
            return _refusal(outcome)
        return web.json_response({"ok": True, "result": outcome})

    async def _serve_webhook_reply(self, fields: Json) -> None:
        await self._serve(self._open(str(fields.pop("method"))), fields, {})

    def _open(self, method: str) -> Call:
        now = self._world.now()
        call = Call(now, self._names.get(method.lower(), method), arrived=now)
        if self.log_calls:
            self.calls.append(call)
        return call

    def _close(self, call: Call, error: ApiError) -> ApiError:
        call.status, call.error = error.code, error.description
        self.counts[call.method, call.status] += 1
        return error

    async def _serve(self, call: Call, fields: Json, uploads: dict[str, Upload]) -> object:
        """The method's result, or the error that refuses it."""
        try:
            self._read(call, fields)
        except Exception as error:
            return self._fail(call, error)
        fault = next((fault for fault in self.faults if fault.strikes(call.method, call.chat_id)), None)
        call.fault = fault.kind if fault else None
        serving = self._perform(Request(self._world, call.params, uploads, call), fault)
        ends_with_its_caller = call.method == "getUpdates" or call.fault == "hang"
        return await (serving if ends_with_its_caller else self._delays.see_through(serving))

    async def _perform(self, request: Request, fault: Fault | None) -> object:
        call = request.call
        try:
            await self._take_time(call, fault)
            result = await self._sleeping_out_floods(request, fault)
        except Exception as error:
            return self._fail(call, error)
        call.status = 200
        self.counts[call.method, 200] += 1
        return result

    def _fail(self, call: Call, error: Exception) -> ApiError:
        if isinstance(error, Unsupported):
            self.violations.append(f"{call.method}: {error.description}")
        if isinstance(error, ApiError):
            return self._close(call, error)
        self._world.crashes.append(error)
        return self._close(call, ApiError(500, "Internal Server Error: the sandbox crashed"))

    async def _take_time(self, call: Call, fault: Fault | None) -> None:
        latency = self._world.behaviour.latency_seconds
        if fault and fault.kind == "slow":
            await self._sleep(call, fault.slow_seconds, real_time=fault.real_time)
        elif latency and call.method != "getUpdates" and call.fault != "hang":
            await self._sleep(call, latency)

    async def _sleep(self, call: Call, seconds: float, *, real_time: bool = False) -> None:
        await self._delays.sleep(seconds, real_time=real_time)
        call.time = self._world.now()

    async def _sleeping_out_floods(self, request: Request, fault: Fault | None) -> object:
        call, patience = request.call, self._world.limiter.limits.sleeps_up_to
        while True:
            try:
                if fault:
                    await self._suffer(call, fault)
                result = HANDLERS[call.method](request)
                return await result if inspect.isawaitable(result) else result
            except ApiError as error:
                wait = error.parameters.get("retry_after", 0)
                # An album that is partly sent cannot be begun again.
                if not 0 < wait <= patience or call.message:
                    raise
            fault, patience = None, patience - wait
            await self._sleep(call, wait)

    def _read(self, call: Call, fields: Json) -> None:
        if call.method not in HANDLERS:
            self.violations.append(f"{call.method}: unknown method")
            raise ApiError(404, "Not Found")
        unknown: list[str] = []
        call.params = fields
        try:
            call.params = params = read_params(call.method, fields, unknown)
            call.chat_id = chat_id = params.get("chat_id")
            receiver_id = params.get("ephemeral_message_parameters", params).get("receiver_user_id")
            call.receiver_id = chat_id if chat_id and chat_id > 0 else receiver_id
        finally:
            # A misspelt field explains a missing one, so it is the error to report.
            if unknown:
                refusal = Unsupported(f"the unknown field {', '.join(unknown)}")
                if self._world.behaviour.refuse_unknown_fields:
                    raise refusal
                self.violations.append(f"{call.method}: {refusal.description}")

    async def _suffer(self, call: Call, fault: Fault) -> None:
        match fault.kind:
            case "flood":
                if call.chat_id:
                    self._world.limiter.hold(call.chat_id, call.time.timestamp() + fault.retry_after)
                raise too_many_requests(fault.retry_after)
            case "server_error":
                raise ApiError(500, "Internal Server Error: restart")
            case "bad_gateway":
                raise ApiError(502, "Bad Gateway")
            case "hang":
                with contextlib.suppress(TimeoutError):
                    await asyncio.wait_for(self._released.wait(), fault.hang_seconds)
                raise ApiError(504, "Gateway Timeout")


def _refusal(error: ApiError) -> web.Response:
    wait = error.parameters.get("retry_after")
    return web.json_response(
        error.wire(), status=error.code, headers={"Retry-After": str(wait)} if wait else {}
    )


async def _read_body(http: web.Request) -> tuple[Json, dict[str, Upload]]:
    fields: Json = dict(http.query)
    uploads: dict[str, Upload] = {}
    if http.content_type == "application/json":
        body = await http.json()
        if not isinstance(body, dict):
            raise ValueError("not an object")
        fields |= body
    elif http.content_type == "multipart/form-data":
        async for part in await http.multipart():
            if not isinstance(part, BodyPartReader) or not part.name:
                raise ValueError("a part without a name")
            if part.filename is None:
                fields[part.name] = await part.text()
                continue
            uploads[part.name] = Upload(part.filename, bytes(await part.read()))
            if part.name in ("photo", "document"):
                fields[part.name] = f"attach://{part.name}"
    else:
        fields |= await http.post()
    return fields, uploads
