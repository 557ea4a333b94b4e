// The yardstick: node:http replaying the real server's answers, headers and all, from memory.
import { once } from 'node:events';
import { createServer, get } from 'node:http';
import { buffer } from 'node:stream/consumers';

const [site, acceptEncoding, ...routes] = process.argv.slice(2);
const answers = new Map();

for (const route of routes) {
  const request = get(site + route, { headers: { 'accept-encoding': acceptEncoding } });
  const [response] = await once(request, 'response');
  answers.set(route, { headers: response.rawHeaders, body: await buffer(response) });
}

const server = createServer((request, response) => {
  const { headers, body } = answers.get(request.url);
  response.writeHead(200, headers).end(body);
});
server.listen(0, '127.0.0.1', () => process.send(`http://127.0.0.1:${server.address().port}`));
