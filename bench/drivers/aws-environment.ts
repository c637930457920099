/** For code that makes its AWS clients from the environment: they get dummy credentials and a loopback endpoint. */
export const awsEnvironment = (port) => ({
  AWS_REGION: "us-east-1",
  AWS_ACCESS_KEY_ID: "local",
  AWS_SECRET_ACCESS_KEY: "local",
  AWS_ENDPOINT_URL: `http://127.0.0.1:${port}`,
});
