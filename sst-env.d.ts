// `sst deploy` rewrites this file. It is committed so that the handlers type-check before any deployment.
import "sst";

declare module "sst" {
  export interface Resource {
    Installation: {
      type: "sst.sst.Linkable";
      bucket: string;
      config: string;
      links: string;
    };
    ModelKey: {
      type: "sst.sst.Secret";
      value: string;
    };
  }
}
