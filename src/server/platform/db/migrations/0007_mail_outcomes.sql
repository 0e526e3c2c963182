ALTER TABLE "password_links" ADD COLUMN "mail" text;--> statement-breakpoint
ALTER TABLE "mail_queue" ADD COLUMN "link_hash" text;--> statement-breakpoint
ALTER TABLE "mail_queue" ADD CONSTRAINT "mail_queue_link_hash_password_links_hash_fk" FOREIGN KEY ("link_hash") REFERENCES "public"."password_links"("hash") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "mail_queue_link_hash_index" ON "mail_queue" USING btree ("link_hash");