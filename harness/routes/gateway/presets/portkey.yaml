name: Portkey
via: gateway
requires:
  gateway: Install @portkey-ai/gateway with npm, or put your build on the PATH under that name.
start: node --import {dir}/loopback.mjs "$(command -v gateway)" --port={port} --headless
ready: /
version: node --print 'require(path.join(fs.realpathSync(process.argv[1]), "../../package.json")).version' "$(command -v gateway)"
# It has no configuration of its own. Each request says where to go.
headers:
  x-portkey-provider: openai
  x-portkey-custom-host: "{upstream}"
env:
  HOME: "{dir}"
  TRUSTED_CUSTOM_HOSTS: 127.0.0.1
  REDIS_CONNECTION_STRING: ""
files:
  # It listens on every interface, and has no setting for that.
  loopback.mjs: |
    import { Server } from 'node:net';
    const { listen } = Server.prototype;
    Server.prototype.listen = function (port, ...rest) {
      return listen.call(this, port, '127.0.0.1', ...rest.filter((argument) => typeof argument === 'function'));
    };
