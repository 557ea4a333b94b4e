// Holds one function in a process of its own, as Netlify does, and passes it each request.
const { default: handle, config } = await import(process.argv[2]);
const served = new RegExp(`^${config.path?.replace(/:\w+/g, '[^/]+')}$`);

process.on('message', async ({ url, ip, ...init }) => {
  if (!config.schedule && !served.test(new URL(url).pathname))
    throw new Error(`No function has the path of ${url}.`);
  const answer = await handle(new Request(url, init), { ip });
  process.send({ status: answer.status, headers: [...answer.headers], body: await answer.text() });
});
