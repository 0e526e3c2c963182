ALTER TABLE "embed_keys" ADD COLUMN "ending" text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE "embed_keys" ADD COLUMN "last_used_at" timestamp with time zone;--> statement-breakpoint
ALTER TABLE "embed_tokens" ADD COLUMN "is_preview" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "files" ADD COLUMN "embed_key" text;--> statement-breakpoint
CREATE INDEX "embed_tokens_expires_at_index" ON "embed_tokens" USING btree ("expires_at");